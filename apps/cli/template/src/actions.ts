import { propose, refuse, type ActionConstructor } from 'turnsmith';
import type { game, Move } from './rules.js';

// A constructor says only what a move still lacks. Whether it is legal is for the rules to say.
const plant: ActionConstructor<{ game: typeof game; draft: Partial<Move>; modification: Partial<Move> }> = {
  start: () => ({}),
  modify: (draft, modification) => ({ ...draft, ...modification }),
  getAction({ card, pot }) {
    if (card === undefined) return refuse('no-card', 'Pick a flower.');
    return pot === undefined ? refuse('no-pot', 'Pick a pot.') : propose({ card, pot });
  },
};

export const constructors = { plant };
