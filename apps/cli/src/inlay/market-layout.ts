import { counted } from '@turnsmith/core';
import { drawableDecks } from '@turnsmith/inlay';
import type { InlayView, Puzzle, PuzzleChoice, PuzzleColor, SoloView } from '@turnsmith/inlay';
import type { Point, Size } from '../terminal/canvas.js';
import { ARROWS, type Arrow } from '../terminal/keys.js';
import { LARGE_CARD, SMALL_CARD } from './card-art.js';

/** A deck, a face-up puzzle, or the gap that one left. */
type Content = { readonly deck: PuzzleColor; readonly count: number } | { readonly puzzle: Puzzle | null };

export type Slot = Point & Content;

export interface MarketLayout extends Size {
  readonly card: Size;
  readonly slots: readonly Slot[];
  readonly labels: readonly (Point & { readonly text: string })[];
}

interface Group {
  readonly label: string;
  readonly contents: readonly Content[];
}

/** What the title bar, the player's board and the footer need. */
const OTHER_ROWS = 18;
const GAP = 2;

function rowGroups({ rows, deckSizes }: InlayView): Group[] {
  return (['white', 'black'] as const).map((deck) => ({
    label: deck === 'white' ? 'White puzzles' : 'Black puzzles',
    contents: [{ deck, count: deckSizes[deck] }, ...rows[deck].map((puzzle) => ({ puzzle }))],
  }));
}

function soloGroups(view: InlayView, { grid, locks }: SoloView, isShort: boolean): Group[] {
  const deck = {
    deck: drawableDecks(view)[0] ?? 'black',
    count: view.deckSizes.white + view.deckSizes.black,
  };
  const columns = ['Left', 'Middle', 'Right'].map((name, column) => ({
    label: `${isShort ? '' : `${name}: `}${locks[column] ? `■ ${counted(locks[column], 'lock')}` : 'no lock'}`,
    contents: grid.filter((_, slot) => slot % locks.length === column).map((puzzle) => ({ puzzle })),
  }));
  return [{ label: 'Deck', contents: [deck] }, ...columns];
}

/** Each group runs across or down, and the groups follow one another across or down. */
function arrange(
  groups: readonly Group[],
  card: Size,
  cardsDown: boolean,
  groupsDown: boolean,
): MarketLayout {
  const slots: Slot[] = [];
  const corner = { x: 1, y: 1 };
  const labels = groups.map(({ label, contents }) => {
    const { x, y } = corner;
    for (const [index, content] of contents.entries()) {
      const offset = cardsDown ? { x: 0, y: index * card.height } : { x: index * card.width, y: 0 };
      slots.push({ ...content, x: x + offset.x, y: y + 1 + offset.y });
    }
    if (groupsDown) corner.y = slots.at(-1)!.y + card.height;
    else corner.x = slots.at(-1)!.x + card.width + GAP;
    return { x: x + 1, y, text: label };
  });
  const width = Math.max(...slots.map(({ x }) => x)) + card.width;
  return { card, slots, labels, width, height: Math.max(...slots.map(({ y }) => y)) + card.height - 1 };
}

/** The roomiest arrangement of the cards on offer that the window has space for. */
export function marketLayout(view: InlayView, window: Size): MarketLayout {
  const { solo } = view;
  const groups = solo ? soloGroups(view, solo, false) : rowGroups(view);
  const roomy = [
    solo
      ? arrange(soloGroups(view, solo, true), LARGE_CARD, true, false)
      : arrange(groups, LARGE_CARD, false, true),
    arrange(groups, LARGE_CARD, false, false),
  ];
  return (
    roomy.find(({ width, height }) => width <= window.width && height + OTHER_ROWS <= window.height) ??
    arrange(groups, SMALL_CARD, false, false)
  );
}

export function choiceOf(slot: Slot): PuzzleChoice | null {
  if ('deck' in slot) return slot.count > 0 ? { deck: slot.deck } : null;
  return slot.puzzle && { puzzle: slot.puzzle.id };
}

export function isChoice(slot: Slot, choice: PuzzleChoice | null | undefined): boolean {
  const own = choiceOf(slot);
  return !!own && !!choice && own.deck === choice.deck && own.puzzle === choice.puzzle;
}

/** The slot that an arrow leads to. At the side it goes round; in a single line, up and down change the row. */
export function slotTowards(slots: readonly Slot[], from: Slot, arrow: Arrow): Slot {
  const way = ARROWS[arrow];
  if (way.y !== 0 && slots.every(({ y }) => y === from.y))
    return slots[(slots.indexOf(from) + (slots.length >> 1)) % slots.length]!;
  const ahead = ({ x, y }: Slot): number => (x - from.x) * way.x + (y - from.y) * way.y;
  const aside = ({ x, y }: Slot): number => Math.abs((x - from.x) * way.y + (y - from.y) * way.x);
  const byNearness = (a: Slot, b: Slot): number => aside(a) - aside(b) || ahead(a) - ahead(b);
  const onward = slots.filter((slot) => ahead(slot) > 0);
  return (onward.length > 0 ? onward : slots).toSorted(byNearness)[0]!;
}
