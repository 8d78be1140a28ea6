import type { InlayActionConstructors, InlayView, PuzzleChoice } from '@turnsmith/inlay';
import { Creator } from '../play/creator.js';
import type { RunningGame } from '../play/running-game.js';
import type { Size } from '../terminal/canvas.js';
import { cycle, isArrow, listStep, type Key } from '../terminal/keys.js';
import { choiceOf, isChoice, marketLayout, slotTowards, type Slot } from './market-layout.js';

/** How the cards on offer take part in the draft. */
export interface MarketMarks {
  readonly chosen: PuzzleChoice | null;
  readonly targets: readonly PuzzleChoice[];
  /** The ids of a row being recycled, as they will come back. */
  readonly order: readonly string[];
}

function slotAfter(key: Key, slots: readonly Slot[], present: PuzzleChoice | null): Slot | undefined {
  const index = slots.findIndex((slot) => isChoice(slot, present));
  if (index < 0) return slots.find((slot) => 'puzzle' in slot) ?? slots[0];
  return isArrow(key) ? slotTowards(slots, slots[index]!, key) : cycle(slots, index, listStep(key));
}

/** The rows, the decks and the solo grid, as the creator of takes and recycles. */
export class MarketZone {
  readonly #running: RunningGame<InlayActionConstructors>;
  readonly #take: Creator<InlayActionConstructors, 'takePuzzle'>;
  readonly #recycle: Creator<InlayActionConstructors, 'recycle'>;
  /** The card under the cursor while recycling. A take needs none, because its draft is the cursor. */
  #cursor: PuzzleChoice | null = null;

  constructor(running: RunningGame<InlayActionConstructors>) {
    this.#running = running;
    this.#take = new Creator(running.manager, 'takePuzzle');
    this.#recycle = new Creator(running.manager, 'recycle', { closed: () => (this.#cursor = null) });
  }

  get marks(): MarketMarks {
    const { actionType, actions } = this.#running.manager.state;
    const order = actions[0]?.type === 'recycle' ? actions[0].order : [];
    const takeable =
      actionType === 'takePuzzle' ? this.#take.targets.filter((choice) => choice !== null) : [];
    const targets = [...takeable, ...order.map((puzzle) => ({ puzzle }))];
    return { chosen: this.#take.draft ?? this.#cursor, targets, order };
  }

  pressForTake(key: Key, view: InlayView, window: Size): boolean {
    if (!listStep(key)) return false;
    const slot = slotAfter(key, marketLayout(view, window).slots.filter(choiceOf), this.#take.draft ?? null);
    if (slot) this.#take.tryOut(choiceOf(slot));
    return true;
  }

  pressForRecycle(key: Key, view: InlayView, window: Size): boolean {
    if (key === 'space' && this.#cursor?.puzzle) this.#recycle.send({ puzzle: this.#cursor.puzzle });
    if (!listStep(key)) return key === 'space';
    const cards = marketLayout(view, window).slots.filter((slot) => 'puzzle' in slot && slot.puzzle);
    const slot = slotAfter(key, cards, this.#cursor);
    if (!slot || !('puzzle' in slot) || !slot.puzzle) return true;
    this.#cursor = choiceOf(slot);
    if (this.#recycle.draft?.row !== slot.puzzle.color) this.#recycle.send({ row: slot.puzzle.color });
    return true;
  }
}
