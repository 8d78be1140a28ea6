import { flipShape, rotateShape, type Shape } from '@turnsmith/inlay';
import { CancelButton, ConfirmButton, RedoButton, UndoButton, useTranslate } from '@turnsmith/react';
import { Icon, ICONS, Tool } from '@turnsmith/table';
import type { MouseEvent, ReactNode } from 'react';
import { INLAY_ICONS } from '../art/icons.js';
import { usePlacing, type Placing } from '../hand/use-placing.js';
import { useActionState, useHasControls, useIsAhead, useIsLive, usePosition } from '../hooks.js';
import type { InlayTableOptions } from '../table/props.js';
import { flag } from '../table/spots.js';
import { useHand, useSurface } from '../table/surface-context.js';
import { HintButton } from './hint-button.js';
import { DraftOption, InlayPrompt } from './prompt.js';
import { RestoreButton } from './restore-button.js';
import { TurnTools } from './turn-tools.js';
import { useAutoReward } from './use-auto-reward.js';

const rotateBack = (shape: Shape): Shape => rotateShape(rotateShape(rotateShape(shape)));

function PieceTools({ placing }: { readonly placing: Placing }): ReactNode {
  const t = useTranslate();
  return (
    <>
      <Tool
        icon={INLAY_ICONS.rotate}
        keys="R"
        tip={t('Rotate the piece')}
        onClick={({ shiftKey }) => placing.turn(shiftKey ? rotateBack : rotateShape)}
      >
        {t('Rotate')}
      </Tool>
      <Tool
        icon={INLAY_ICONS.flip}
        keys="F"
        tip={t('Flip the piece')}
        onClick={() => placing.turn(flipShape)}
      >
        {t('Flip')}
      </Tool>
      <Tool
        icon={INLAY_ICONS.takeBack}
        keys="Backspace"
        tip={t('Put the piece back in your supply')}
        onClick={placing.putBack}
      >
        {t('Take back')}
      </Tool>
    </>
  );
}

/** The prompt, Confirm, and the controls that belong to no card or piece. A replay or an onlooker has the prompt alone. */
export function ActionZone({
  hint,
  autoReward = true,
  onRematch,
}: Pick<InlayTableOptions, 'hint' | 'autoReward' | 'onRematch'>): ReactNode {
  const t = useTranslate();
  const { hand } = useSurface();
  const placing = usePlacing();
  const isLive = useIsLive();
  const isAhead = useIsAhead();
  const hasControls = useHasControls();
  const isOver = usePosition(({ outcome }) => outcome !== null);
  const canCancel = useActionState(({ actionType }) => actionType !== null && actionType !== 'reward');
  const isHolding = useHand(({ held }) => held !== null);
  const hasPiece = isHolding || placing.placements.length > 0;
  useAutoReward(autoReward);

  function putDownFirst(event: MouseEvent): void {
    if (!isHolding || placing.placements.length === 0 || event.detail > 0) return;
    // Escape with a piece in hand lets go of that piece, and keeps those that are drafted.
    event.preventDefault();
    hand.putDown();
  }

  return (
    <section
      className="inlay-actions"
      data-zone="actions"
      data-ahead={flag(isAhead)}
      data-piece-tools={flag(hasPiece)}
      aria-label={t('Actions')}
    >
      <div className="inlay-say">
        <InlayPrompt />
        <div className="inlay-extras">
          <DraftOption />
          <RestoreButton />
        </div>
      </div>
      {isLive && isOver && onRematch && (
        <button type="button" className="tk-button inlay-confirm" data-primary="" onClick={() => onRematch()}>
          {t('Rematch')}
        </button>
      )}
      {hasControls && !isOver && (
        <>
          <div className="inlay-turn-tools">
            <Tool as={UndoButton} icon={ICONS.undo} keys="U Control+Z">
              {t('Undo')}
            </Tool>
            <Tool as={RedoButton} icon={ICONS.redo} keys="Y Control+Shift+Z Control+Y">
              {t('Redo')}
            </Tool>
            {hint && <HintButton hint={hint} />}
            <TurnTools placing={placing} />
          </div>
          <div className="inlay-draft-tools">
            {hasPiece && <PieceTools placing={placing} />}
            {canCancel && (
              <Tool as={CancelButton} icon={ICONS.close} keys="Escape" onClick={putDownFirst}>
                {t('Cancel')}
              </Tool>
            )}
          </div>
          <ConfirmButton
            className="tk-button inlay-confirm"
            title={`${t('Confirm')} (C)`}
            aria-keyshortcuts="C"
            data-primary=""
            data-press-once
            showReason={false}
          >
            <Icon path={isAhead ? INLAY_ICONS.wait : ICONS.check} />
            {t('Confirm')}
          </ConfirmButton>
        </>
      )}
    </section>
  );
}
