import { FINISHING_TOUCHES, flipShape, rotateShape, type Shape } from '@turnsmith/inlay';
import { ActionButton, CancelButton, ConfirmButton, RedoButton, UndoButton } from '@turnsmith/react';
import type { MouseEvent, ReactNode } from 'react';
import { Icon } from '../art/icon.js';
import { usePlacing, type Placing } from '../hand/use-placing.js';
import {
  useActionState,
  useController,
  useCreator,
  useDraft,
  useManager,
  useIsLive,
  useView,
} from '../hooks.js';
import type { InlayTableOptions } from '../table/props.js';
import { flag } from '../table/spots.js';
import { useHand, useSurface } from '../table/surface-context.js';
import { HintButton } from './hint-button.js';
import { DraftOption, Prompt } from './prompt.js';
import { ToolButton, ToolFace, toolProps } from './tool-button.js';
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

function TurnTools({ placing }: { readonly placing: Placing }): ReactNode {
  const manager = useManager();
  const { actionMode } = useController();
  const pass = useCreator('pass');
  const master = useCreator('master');
  const [place, drafted] = [useCreator('place'), useDraft('place')];
  useCreator('endFinishingTouches');

  // These run before the button's own press, which they replace when the action is free to open.
  const opening =
    (type: 'pass' | 'master' | 'endFinishingTouches', open: () => void) => (event: MouseEvent) => {
      const button = manager.actionZones.state.buttons.find((candidate) => candidate.type === type)!;
      if (!button.enabled || button.pressed) return;
      event.preventDefault();
      open();
    };
  // With pieces drafted, Pass and Finish come after them in one plan, and a second press takes that back.
  const afterDrafted = (): void => {
    const { placements } = placing;
    if (!place.isOpen) placements.forEach(place.modify);
    place.modify({ useMaster: drafted?.useMaster ?? true, endsTurn: !drafted?.endsTurn });
  };
  const hasDrafted = placing.placements.length > 0;
  const passRest = opening('pass', hasDrafted ? afterDrafted : () => pass.modify({ rest: true }));
  const finish = hasDrafted ? opening('endFinishingTouches', afterDrafted) : undefined;
  const masterWithDrafted = opening('master', () => {
    manager.requestAction('master');
    placing.placements.forEach(master.modify);
  });

  if (actionMode === FINISHING_TOUCHES) {
    return (
      <ActionButton
        action="endFinishingTouches"
        data-press-once
        {...toolProps('End your finishing touches', 'P')}
        data-due=""
        data-follows={flag(Boolean(drafted?.endsTurn))}
        onClick={finish}
      >
        <ToolFace icon="finish" text="Finish" />
      </ActionButton>
    );
  }
  return (
    <>
      <ActionButton
        action="master"
        data-press-once
        {...toolProps('One piece on each puzzle, for one action', 'M')}
        onClick={masterWithDrafted}
      >
        <ToolFace icon="master" text="Master" />
      </ActionButton>
      <ActionButton
        action="pass"
        data-press-once
        {...toolProps('Pass the rest of your turn', 'P')}
        data-follows={flag(Boolean(drafted?.endsTurn))}
        onClick={passRest}
      >
        <ToolFace icon="pass" text="Pass" />
      </ActionButton>
    </>
  );
}

/** The prompt, Confirm, and the controls that belong to no card or piece. A replay has the prompt alone. */
export function ActionZone({
  hint,
  autoReward = true,
  onRematch,
}: Pick<InlayTableOptions, 'hint' | 'autoReward' | 'onRematch'>): ReactNode {
  const { hand } = useSurface();
  const placing = usePlacing();
  const isLive = useIsLive();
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
      data-piece-tools={flag(hasPiece)}
      aria-label="Actions"
    >
      <div className="inlay-say">
        <Prompt />
        <DraftOption />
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
      {isLive && !isOver && (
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
            <Icon name="check" />
            Confirm
          </ConfirmButton>
        </>
      )}
    </section>
  );
}
