import { OK, propose, refuse, type ActionConstructor, type ActionContext } from '@turnsmith/core';
import type { PuzzleColor } from '../board/puzzle.js';
import type { Inlay } from '../inlay.js';
import { puzzlesOnOffer } from '../rules/relay.js';
import { drawableDecks } from '../rules/view.js';

/** A face-up puzzle by its id, or the top card of a deck. */
export type PuzzleChoice =
  | { readonly puzzle: string; readonly deck?: never }
  | { readonly deck: PuzzleColor; readonly puzzle?: never };

/** The types of `takePuzzle`. A modification replaces the choice, and `null` clears it. */
export interface TakePuzzleAction {
  readonly game: Inlay;
  readonly draft: PuzzleChoice | null;
  readonly modification: PuzzleChoice | null;
}

function choices({ view }: ActionContext<Inlay>): PuzzleChoice[] {
  return [
    ...puzzlesOnOffer(view).map(({ id }) => ({ puzzle: id })),
    ...drawableDecks(view).map((deck) => ({ deck })),
  ];
}

/** Takes a puzzle from a row, the solo grid or a deck. */
export const TakePuzzleActionConstructor: ActionConstructor<TakePuzzleAction> = {
  label: 'Take a puzzle',
  start: () => null,
  modify: (_draft, choice) => choice,
  getAction: (choice) =>
    choice ? propose({ ...choice, type: 'takePuzzle' }) : refuse('no-puzzle', 'Choose a puzzle or a deck.'),
  targets: (_draft, context) =>
    choices(context).filter((choice) => context.verifier.verify({ type: 'takePuzzle', ...choice }).ok),
  isWorthKeeping: () => false,
  available(context) {
    const verdicts = choices(context).map((choice) =>
      context.verifier.verify({ type: 'takePuzzle', ...choice }),
    );
    if (verdicts.some(({ ok }) => ok)) return OK;
    return verdicts[0] ?? refuse('no-puzzles-left', 'No puzzles are left to take.');
  },
};
