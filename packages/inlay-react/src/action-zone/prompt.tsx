import { namesInEntry } from '@turnsmith/core';
import { describeInlayEvent, placementCost } from '@turnsmith/inlay';
import { useTranslate } from '@turnsmith/react';
import { Icon, ICONS, Prompt } from '@turnsmith/table';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import {
  useActionState,
  useActionZones,
  useCreator,
  useDraft,
  useDraftView,
  useLog,
  usePosition,
  useReword,
  useView,
  useWaitingMoves,
} from '../hooks.js';
import { useNames } from '../names.js';
import { useHand, useSurface } from '../table/surface-context.js';
import { describeAhead, describeLoss } from './describe-ahead.js';
import { describeDraft, type Wording } from './describe-draft.js';
import { HintText } from './hint-text.js';

/** A plan and its rewards are played within one render, and each of their moves must be read out. */
const ANNOUNCED_MOVES = 8;

/** The live line: why Confirm is off or what it would do, and for screen readers each move and turn. */
export function InlayPrompt(): ReactNode {
  const t = useTranslate();
  const state = useActionState((whole) => whole);
  const buttons = useActionZones((zones) => zones.buttons);
  const view = useView();
  const names = useNames();
  const held = useHand((hand) => hand.held?.piece);
  const notice = useStore(useSurface().notice);
  const reword = useReword();
  const isWaiting = useWaitingMoves().length > 0;
  const log = useLog();
  const outcome = usePosition((position) => position.outcome);
  const isAway = usePosition(({ interruption }) => interruption === 'away');
  const linesOf = (entry?: (typeof log)[number]): string[] =>
    entry?.events.flatMap((event) => describeInlayEvent(event, namesInEntry(t, entry, names), t) ?? []) ?? [];
  const moves = log
    .slice(-ANNOUNCED_MOVES)
    .map((entry) => ({ index: entry.index, text: linesOf(entry).join(' ') }));

  function wording(): Omit<Wording, 'headline'> & { readonly headline?: string } {
    // `HintText` words a hint, from a catalog of its own.
    if (notice?.kind === 'hint') return { tone: 'hint' };
    if (notice) {
      const { text, kind: tone } = notice;
      return { headline: typeof text === 'string' ? text : 'code' in text ? reword(text) : t(text), tone };
    }
    const lines = linesOf(log.at(-1));
    if (state.view && !(isAway && state.actionType === null)) {
      const loss = describeLoss(t, state, log, names);
      if (loss) return loss;
      const available = new Set(buttons.flatMap(({ type, enabled }) => (enabled ? type : [])));
      const draft = describeDraft(t, { ...state, ...state.ahead }, state.view, held, available);
      if (state.ahead)
        return describeAhead(t, state, draft, log.at(-1)?.seat === view.seat ? undefined : lines[0]);
      // The solo opponent has no turn to watch, so what it did stays up until the player starts a move.
      const deed = log.at(-1)?.events.find(({ type }) => type.startsWith('opponent'));
      const isFresh =
        deed &&
        !state.actionType &&
        !state.displaced &&
        !state.planDropped &&
        view.phase !== 'finishingTouches';
      return isFresh ? { ...draft, detail: describeInlayEvent(deed, names, t)! } : draft;
    }
    if (isWaiting) return { headline: t('One moment…') };
    if (outcome)
      return {
        headline: t('The game is over.'),
        detail: describeInlayEvent({ type: 'gameEnd', ...outcome }, names, t)!,
      };
    return { headline: lines[0] ?? t('The game begins.'), detail: lines.slice(1).join(' ') };
  }

  const { headline, detail, tone, isDetailHeard } = wording();
  return (
    <Prompt className="inlay-prompt" tone={tone} moves={moves}>
      <p aria-hidden={!state.view && !notice}>
        {/* A browser's translation replaces bare texts, which React could then not take out. */}
        <strong>
          {notice?.kind === 'hint' ? <HintText text={notice.text} /> : <bdi>{headline}</bdi>}
        </strong>{' '}
        {detail && <span aria-hidden={isDetailHeard}>{detail}</span>}
      </p>
    </Prompt>
  );
}

interface OptionProps {
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly children: ReactNode;
}

function Option({ checked, onChange, children }: OptionProps): ReactNode {
  return (
    <label className="inlay-option">
      <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} />
      <Icon path={ICONS.check} />
      <span>{children}</span>
    </label>
  );
}

/** The one choice that a draft may leave open: Master where it is cheaper, or how much of the turn to pass. */
export function DraftOption(): ReactNode {
  const t = useTranslate();
  const view = useDraftView();
  const [place, placing] = [useCreator('place'), useDraft('place')];
  const [pass, passing] = [useCreator('pass'), useDraft('pass')];
  const saves = placing ? placementCost(view, placing).masterSaves : 0;
  if (placing && saves > 0) {
    return (
      <Option key="master" checked={placing.useMaster} onChange={(useMaster) => place.modify({ useMaster })}>
        {t('Use Master')}{' '}
        <small>{t('saves {count, plural, one {# action} other {# actions}}', { count: saves })}</small>
      </Option>
    );
  }
  if (!passing || view.actionsLeft < 2) return null;
  return (
    <Option checked={passing.rest} onChange={(rest) => pass.modify({ rest })}>
      {t('Rest of the turn')}
    </Option>
  );
}
