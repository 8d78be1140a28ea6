import { faceUpPuzzles, layOutDraft, MAX_PUZZLES } from '@turnsmith/inlay';
import { useTranslate } from '@turnsmith/react';
import type { CSSProperties, PointerEvent, ReactNode } from 'react';
import { CardBack, CardFace } from '../art/card.js';
import { isLegal } from '../hand/drafted-work.js';
import type { Aim } from '../hand/hand.js';
import { useMayAct } from '../hand/use-may-act.js';
import { usePieceDrag } from '../hand/use-piece-drag.js';
import { usePlacing } from '../hand/use-placing.js';
import { useWaitingPlacements } from '../hand/use-waiting-placements.js';
import { useActionState, useDraftView, useMatSeat, useView } from '../hooks.js';
import { useMatOwner } from '../names.js';
import { flag } from '../table/spots.js';
import { useHand, useSurface } from '../table/surface-context.js';
import { moveFocusByCell } from './cells.js';
import { OwnPuzzle } from './own-puzzle.js';

/** The card that the draft takes, in the place where it will lie. */
function Incoming(): ReactNode {
  const choice = useActionState((state) =>
    state.actionType === 'takePuzzle' && isLegal(state) ? state.draft : null,
  );
  const puzzle = useView((view) => faceUpPuzzles(view).find(({ id }) => id === choice?.puzzle));
  return choice?.deck ? <CardBack color={choice.deck} /> : puzzle && <CardFace puzzle={puzzle} />;
}

/** The player's unfinished puzzles, where pieces are placed: singly, by Master or as finishing touches. */
export function PlayerZone(): ReactNode {
  const t = useTranslate();
  const { hand } = useSurface();
  const mayAct = useMayAct();
  const placing = usePlacing();
  const drag = usePieceDrag(placing);
  const view = useDraftView();
  const seat = useMatSeat();
  const waiting = useWaitingPlacements();
  const { name, you, isViewer } = useMatOwner();
  const isIdle = useActionState(({ actionType }) => actionType === null);
  const held = useHand((state) => state.held?.piece);
  const isCarrying = useHand((state) => state.cargo !== null);

  const { puzzles } = view.players[seat]!;
  const { placements } = placing;
  const { verdicts } = layOutDraft(view, placements);
  const drafted = placements.map((placement, index) => ({ ...placement, fits: verdicts[index]!.ok }));
  const fits = held ? hand.fitsOf(held) : [];
  const draftedAt = (id: string, cell = -1): number =>
    placements.findLastIndex(({ puzzle, cells }) => puzzle === id && cells.includes(cell));

  function press(aim: Aim, cell: number | undefined): void {
    if (!mayAct) return;
    if (!held) {
      const index = draftedAt(aim.puzzle, cell);
      if (index >= 0) {
        placing.lift(index);
        // A finger does not hover, so a ghost would look as if the piece were still there.
        return hand.isTouch ? undefined : hand.aim(aim);
      }
      // A card that was just chosen is often tapped home, which must not drop it.
      if (placements.length === 0) return isIdle ? placing.open() : undefined;
      // A press beside the piece that was just drafted corrects it.
      placing.lift(placements.length - 1);
    }
    hand.aim(aim);
    placing.drop();
  }

  function grab(event: PointerEvent, index: number): void {
    if (index >= 0 && !held) drag(event, () => placing.lift(index));
  }

  return (
    <section
      className="inlay-puzzles"
      data-zone="puzzles"
      data-drop={flag(isCarrying)}
      aria-label={t('{you, select, true {Your} other {{name}’s}} puzzles', { name, you: isViewer })}
      onKeyDown={moveFocusByCell}
    >
      {!you && (
        <span className="inlay-owner" aria-hidden="true">
          {t('{name}’s mat', { name })}
        </span>
      )}
      <div
        key={seat}
        className="inlay-own-cards"
        style={{ '--count': Math.max(2, puzzles.length) } as CSSProperties}
      >
        {puzzles.map((puzzle) => (
          <OwnPuzzle
            key={puzzle.id}
            puzzle={puzzle}
            drafted={drafted.filter((placement) => placement.puzzle === puzzle.id)}
            waiting={waiting.filter((placement) => placement.puzzle === puzzle.id)}
            targets={new Set(fits.flatMap((fit) => (fit.puzzle === puzzle.id ? fit.cells : [])))}
            onPress={press}
            onGrab={(event, cell) => grab(event, draftedAt(puzzle.id, cell))}
          />
        ))}
        {Array.from({ length: MAX_PUZZLES - puzzles.length }, (_, index) => (
          <div key={index} className="inlay-slot">
            {index === 0 && puzzles.length === 0 && (
              <span>{t(isViewer ? 'Your puzzles go here' : 'No puzzles')}</span>
            )}
            {index === 0 && <Incoming />}
          </div>
        ))}
      </div>
    </section>
  );
}
