import { PIECES, type InlayActionConstructors, type Piece } from '@turnsmith/inlay';
import { Creator } from '../play/creator.js';
import { RewardZone } from '../play/reward-zone.js';
import type { RunningGame } from '../play/running-game.js';
import { cycle, listStep, type Key } from '../terminal/keys.js';

/** How the pieces of the supply or the reserve take part in the draft. */
export interface ShelfMarks {
  readonly hasCursor?: boolean;
  readonly chosen?: Piece | undefined;
  readonly targets?: readonly Piece[];
}

export interface PieceMarks {
  readonly supply: ShelfMarks;
  readonly reserve: ShelfMarks;
}

/** The keys 1 to 9 are the pieces, smallest first. */
export function pieceOfKey(key: Key): Piece | undefined {
  return /^[1-9]$/.test(key) ? PIECES[Number(key) - 1] : undefined;
}

/** The piece that a digit names, or that an arrow leads to among the targets. */
function pieceAfter(key: Key, { chosen, targets = [] }: ShelfMarks): Piece | undefined {
  const step = listStep(key);
  return step ? cycle(targets, chosen ? targets.indexOf(chosen) : -1, step) : pieceOfKey(key);
}

/** The supply and the reserve, as the creator of piece takes, exchanges and rewards. */
export class PieceZone {
  readonly #running: RunningGame<InlayActionConstructors>;
  readonly #take: Creator<InlayActionConstructors, 'takePiece'>;
  readonly #exchange: Creator<InlayActionConstructors, 'exchangePiece'>;
  readonly #reward: RewardZone<InlayActionConstructors>;
  #side: 'give' | 'take' = 'give';

  constructor(running: RunningGame<InlayActionConstructors>) {
    this.#running = running;
    this.#take = new Creator(running.manager, 'takePiece');
    this.#exchange = new Creator(running.manager, 'exchangePiece', { opened: () => (this.#side = 'give') });
    this.#reward = new RewardZone(running.manager);
  }

  /** `null` unless one of its actions is open. */
  get marks(): PieceMarks | null {
    const { actionType, draft } = this.#running.manager.state;
    const fromReserve = (chosen: object | null, options: readonly (object | null)[]): PieceMarks => {
      const pieceOf = (choice: object | null): Piece[] =>
        choice && 'piece' in choice ? [choice.piece as Piece] : [];
      return {
        supply: {},
        reserve: { hasCursor: true, chosen: pieceOf(chosen)[0], targets: options.flatMap(pieceOf) },
      };
    };
    if (actionType === 'takePiece') return fromReserve(draft, this.#take.targets);
    if (actionType === 'reward') return fromReserve(draft, this.#reward.options);
    if (actionType !== 'exchangePiece') return null;
    const pairs = this.#exchange.targets;
    const gives = PIECES.filter((piece) => pairs.some(({ give }) => give === piece));
    const takes = PIECES.filter((piece) =>
      pairs.some(({ give, take }) => give === draft.give && take === piece),
    );
    return {
      supply: { hasCursor: this.#side === 'give', chosen: draft.give, targets: gives },
      reserve: { hasCursor: this.#side === 'take', chosen: draft.take, targets: takes },
    };
  }

  press(key: Key): boolean {
    const { marks } = this;
    const { actionType } = this.#running.manager.state;
    if (!marks) return false;
    if (actionType === 'exchangePiece') return this.#pressForExchange(key, marks);
    const piece = pieceAfter(key, marks.reserve);
    if (piece && actionType === 'takePiece') this.#take.send({ piece });
    else if (piece) this.#reward.choose({ type: 'chooseReward', piece });
    return piece !== undefined;
  }

  #pressForExchange(key: Key, { supply, reserve }: PieceMarks): boolean {
    const isGiving = this.#side === 'give';
    const goesOn = key === 'enter' && isGiving && supply.chosen && !reserve.chosen;
    if (goesOn || key === 'up' || key === 'down' || key === 'space') {
      this.#side = isGiving ? 'take' : 'give';
      return true;
    }
    const piece = pieceAfter(key, isGiving ? supply : reserve);
    if (!piece) return false;
    this.#exchange.send(isGiving ? { give: piece } : { take: piece });
    if (pieceOfKey(key)) this.#side = 'take';
    return true;
  }
}
