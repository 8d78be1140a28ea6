import { createRandom, defineGame, InputError, OK, ONLOOKER, refuse } from 'turnsmith';

export const KINDS = ['poppy', 'aster', 'flax', 'marigold'] as const;
export const POTS = [0, 1, 2];
export const TURNS = 9;

/** A card is a number from 0 to 35: three copies of each kind in each height. */
export const kindOf = (card: number) => KINDS[card % 4];
export const heightOf = (card: number) => (Math.floor(card / 4) % 3) + 1;

export type Move = { card: number; pot: number };
type Setup = { players: number; seed?: number };
export type State = { turn: number; hands: number[][]; picks: (Move | null)[]; boxes: number[][][] };

/** A pot scores its heights: double for three of a kind, and 3 more for one of each height. */
export function scorePot(pot: number[]): number {
  const sum = pot.reduce((total, card) => total + heightOf(card), 0);
  const isOneKind = pot.length === 3 && new Set(pot.map(kindOf)).size === 1;
  return sum * (isOneKind ? 2 : 1) + (new Set(pot.map(heightOf)).size === 3 ? 3 : 0);
}
export const scoreBox = (box: number[][]) => box.reduce((total, pot) => total + scorePot(pot), 0);

/** All that `seat` may know: its own hand and pick, and of the others only whether they have picked. */
const view = ({ turn, hands, picks, boxes }: State, seat: number) => ({
  seat,
  turn,
  boxes,
  hand: hands[seat] ?? [],
  pick: picks[seat] ?? null,
  hasPicked: picks.map((pick) => pick !== null),
});

export const game = defineGame({
  id: 'windowbox',

  // A server passes only `players` and a secret `seed` of its own. Any other option needs a `parseSetup`.
  setup({ players, seed = 0 }: Setup): State {
    if (![2, 3, 4].includes(players)) throw new InputError('bad-setup', 'Windowbox is for 2 to 4 players.');
    const deck = createRandom(seed).shuffle([...Array(36).keys()]);
    const hands = Array.from({ length: players }, () => deck.splice(0, TURNS));
    return { turn: 0, hands, picks: hands.map(() => null), boxes: hands.map(() => POTS.map(() => [])) };
  },

  // Everyone who has not picked is asked, all at once.
  requests: ({ turn, picks }) =>
    picks.flatMap((pick, seat) => (pick || turn === TURNS ? [] : [{ kind: 'action', seat, turn } as const])),
  view,
  publicView: (state) => view(state, ONLOOKER),

  // A move can come from a file or a network, so it may be anything.
  verify({ seat, hand, boxes }, move) {
    const { card, pot } = (move ?? {}) as Move;
    if (!hand.includes(card)) return refuse('not-in-hand', 'You do not hold that flower.');
    if (!POTS.includes(pot)) return refuse('no-such-pot', 'There is no such pot.');
    return boxes[seat][pot].length < 3 ? OK : refuse('pot-full', 'That pot is full.');
  },

  apply(state, { card, pot }: Move, seat) {
    const picks = state.picks.with(seat, { card, pot });
    // A sealed pick shows nothing, so it may be undone. Online, a move that omits `revealed` cannot be.
    if (!picks.every((pick) => pick !== null)) return { state: { ...state, picks }, revealed: false };
    // The last pick is in: all are planted, and each hand passes to the next seat.
    const boxes = picks.map(({ card, pot }, at) =>
      state.boxes[at].with(pot, [...state.boxes[at][pot], card]),
    );
    const rests = picks.map(({ card }, at) => state.hands[at].filter((other) => other !== card));
    const hands = rests.map((_, at) => rests.at(at - 1)!);
    return { state: { turn: state.turn + 1, hands, picks: picks.map(() => null), boxes }, revealed: true };
  },

  outcome({ turn, boxes }) {
    const scores = boxes.map(scoreBox);
    const best = [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores));
    return { scores, winners: turn === TURNS ? best : [] };
  },

  sampleMove: ({ seat, hand, boxes }, random) => ({
    card: random.pick(hand),
    pot: random.pick(POTS.filter((pot) => boxes[seat][pot].length < 3)),
  }),
});
