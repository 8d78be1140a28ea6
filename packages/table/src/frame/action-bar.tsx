import { ConfirmButton, useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { hooks, useNames, usePlan } from '../context.js';
import { offeredButtons } from '../input/picking.js';
import { useRefusal } from '../input/use-input.js';
import { Prompt } from '../parts/prompt.js';
import { Pickers } from './pickers.js';

function usePrompt(): string {
  const t = useTranslate();
  const names = useNames();
  const { request, actionType, verdict, planDropped } = hooks.useActionState((state) => state);
  const awaited = hooks.usePosition(({ requests }) =>
    requests.filter(({ optional }) => !optional).map((open) => open.seat),
  );
  const isSending = hooks.useWaitingMoves().length > 0;
  const offered = offeredButtons(hooks.useActionZones(({ buttons }) => buttons));
  const reword = hooks.useReword();
  if (isSending) return t('Your move is on its way.');
  if (awaited.length === 0) return t('The game is over.');
  if (!request) return t('Waiting for {names}.', { names: awaited.map((other) => names[other]!) });
  if (actionType !== null) return verdict.ok ? t('Confirm, or change your choice.') : t(reword(verdict));
  if (planDropped) return t(reword(planDropped));
  return offered.length > 1 ? t('Choose an action.') : '';
}

function ActionButtons(): ReactNode {
  const t = useTranslate();
  const { constructors } = usePlan();
  const controls = hooks.useControls();
  const { refuse } = useRefusal();
  const buttons = offeredButtons(hooks.useActionZones((zones) => zones.buttons));
  const hasChoices = (type: string): boolean => constructors[type]!.choices.length > 0;
  if (buttons.length === 1 && hasChoices(buttons[0]!.type)) return null;
  const press = ({ type, reason, pressed }: (typeof buttons)[number]): void => {
    if (reason !== null && !pressed) return refuse(t(reason));
    if (hasChoices(type)) return controls.actionZones.press(type);
    controls.requestAction(type);
    if (controls.state.canConfirm) controls.confirm();
  };
  return buttons.map((button) => (
    <button
      key={button.type}
      type="button"
      className="tk-button"
      data-primary={buttons.length === 1 || undefined}
      data-press-once=""
      title={button.reason === null ? undefined : t(button.reason)}
      aria-disabled={!button.enabled}
      aria-pressed={hasChoices(button.type) ? button.pressed : undefined}
      onClick={() => press(button)}
    >
      {t(button.label)}
    </button>
  ));
}

/** The prompt, the actions on offer, and what finishes or drops a draft. */
export function ActionBar(): ReactNode {
  const t = useTranslate();
  const { constructors, Notice } = usePlan();
  const view = hooks.useView();
  const controls = hooks.useControls();
  const prompt = usePrompt();
  const { refusal } = useRefusal();
  const undo = hooks.useHistory('undo');
  const offered = offeredButtons(hooks.useActionZones(({ buttons }) => buttons)).map(({ type }) => type);
  const { type, hasBegun, canConfirm, displaced } = hooks.useActionState((state) => ({
    type: state.actionType,
    hasBegun: Object.keys(state.draft ?? {}).length > 0,
    canConfirm: state.canConfirm,
    displaced: state.displaced?.actionType,
  }));
  const needsConfirm = type !== null && (!constructors[type]!.isInstant || canConfirm);
  const tool = (label: string, onClick: () => void): ReactNode => (
    <button key={label} type="button" className="tk-button" data-quiet="" onClick={onClick}>
      {label}
    </button>
  );
  return (
    <div className="tk-bar" role="group" aria-label={t('Your move')}>
      <div className="tk-notice">{Notice && <Notice view={view} />}</div>
      <div className="tk-actions">
        <ActionButtons />
      </div>
      <Pickers />
      <Prompt tone={refusal ? 'refusal' : undefined}>{refusal || prompt}</Prompt>
      <div className="tk-tools">
        {undo.enabled && !hasBegun && tool(t('Undo'), undo.press)}
        {displaced !== undefined &&
          offered.includes(displaced) &&
          !hasBegun &&
          tool(t('Restore'), controls.restoreDraft)}
        {hasBegun && tool(t('Cancel'), controls.cancel)}
        {needsConfirm && (
          <ConfirmButton className="tk-button" data-primary="" data-press-once="" showReason={false} />
        )}
      </div>
    </div>
  );
}
