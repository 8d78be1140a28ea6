import { flipShape, rotateShape, type Shape } from '@turnsmith/inlay';
import { CancelButton, ConfirmButton, RedoButton, UndoButton } from '@turnsmith/react';
import type { MouseEvent, ReactNode } from 'react';
import { Icon } from '../art/icon.js';
import { usePlacing, type Placing } from '../hand/use-placing.js';
import { useActionState, useHasControls, useIsAhead, useIsLive, useView } from '../hooks.js';
import type { InlayTableOptions } from '../table/props.js';
import { flag } from '../table/spots.js';
import { useHand, useSurface } from '../table/surface-context.js';
import { HintButton } from './hint-button.js';
import { DraftOption, Prompt } from './prompt.js';
import { RestoreButton } from './restore-button.js';
import { ToolButton, ToolFace, toolProps } from './tool-button.js';
import { TurnTools } from './turn-tools.js';
import { useAutoReward } from './use-auto-reward.js';

const rotateBack = (shape: Shape): Shape => rotateShape(rotateShape(rotateShape(shape)));

function PieceTools({ placing }: { readonly placing: Placing }): ReactNode {
  return (
    <>
      <ToolButton
        {...toolProps('Rotate the piece', 'R')}
        icon="rotate"
        text="Rotate"
        onPress={({ shiftKey }) => placing.turn(shiftKey ? rotateBack : rotateShape)}
      />
      <ToolButton
        {...toolProps('Flip the piece', 'F')}
        icon="flip"
        text="Flip"
        onPress={() => placing.turn(flipShape)}
      />
      <ToolButton
        {...toolProps('Put the piece back in your supply', 'Backspace')}
        icon="takeBack"
        text="Take back"
        onPress={placing.putBack}
      />
    </>
  );
}

/** The prompt, Confirm, and the controls that belong to no card or piece. A replay or an onlooker has the prompt alone. */
export function ActionZone({
  hint,
  autoReward = true,
  onRematch,
}: Pick<InlayTableOptions, 'hint' | 'autoReward' | 'onRematch'>): ReactNode {
  const { hand } = useSurface();
  const placing = usePlacing();
  const isLive = useIsLive();
  const isAhead = useIsAhead();
  const hasControls = useHasControls();
  const isOver = useView(({ phase }) => phase === 'finished');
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
      aria-label="Actions"
    >
      <div className="inlay-say">
        <Prompt />
        <DraftOption />
        <RestoreButton />
      </div>
      {isLive && isOver && onRematch && (
        <button
          type="button"
          className="inlay-button inlay-primary inlay-confirm"
          onClick={() => onRematch()}
        >
          Play again
        </button>
      )}
      {hasControls && !isOver && (
        <>
          <div className="inlay-turn-tools">
            <UndoButton {...toolProps('Undo', 'U', 'Control+Z')}>
              <ToolFace icon="undo" text="Undo" />
            </UndoButton>
            <RedoButton {...toolProps('Redo', 'Y', 'Control+Shift+Z', 'Control+Y')}>
              <ToolFace icon="redo" text="Redo" />
            </RedoButton>
            {hint && <HintButton hint={hint} />}
            <TurnTools placing={placing} />
          </div>
          <div className="inlay-draft-tools">
            {hasPiece && <PieceTools placing={placing} />}
            {canCancel && (
              <CancelButton {...toolProps('Cancel', 'Escape')} onClick={putDownFirst}>
                <ToolFace icon="close" text="Cancel" />
              </CancelButton>
            )}
          </div>
          <ConfirmButton
            {...toolProps('Confirm', 'C')}
            className="inlay-button inlay-primary inlay-confirm"
            data-press-once
            showReason={false}
          >
            <Icon name={isAhead ? 'wait' : 'check'} />
            Confirm
          </ConfirmButton>
        </>
      )}
    </section>
  );
}
