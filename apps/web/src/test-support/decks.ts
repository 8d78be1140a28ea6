import { BUILT_IN_DECK, type Puzzle } from 'turnsmith/inlay';

/** The built-in cards, over and over under new ids. */
export function deckOf(size: number): Puzzle[] {
  return Array.from({ length: size }, (_, index) => {
    const card = BUILT_IN_DECK[index % BUILT_IN_DECK.length]!;
    return { ...card, id: `${card.id[0]}${1000 + index}` };
  });
}

export function deckText(cards: readonly Puzzle[]): string {
  return cards
    .flatMap(({ id, points, reward, rows }) => [
      `I ${id[0]} ${id.slice(1)}`,
      `R ${points} ${reward}`,
      ...rows.map((row) => `P ${row}`),
    ])
    .join('\n');
}
