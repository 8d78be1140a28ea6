import type { Canvas, Size } from '../terminal/canvas.js';
import { drawFrame, type Emphasis } from '../terminal/frame.js';
import { ACCENT, QUIET } from '../terminal/palette.js';
import { CARD_COLORS, drawLargeCard, drawSmallCard, LARGE_CARD } from './card-art.js';
import { isChoice, type MarketLayout, type Slot } from './market-layout.js';
import type { MarketMarks } from './market-zone.js';

function drawDeck(
  canvas: Canvas,
  slot: Extract<Slot, { count: number }>,
  card: Size,
  emphasis: Emphasis,
): void {
  const { x, y, deck, count } = slot;
  const ink = count === 0 ? QUIET : { fg: deck === 'white' ? 236 : 252, bg: CARD_COLORS[deck] };
  const middle = y + (card.height >> 1);
  const centred = (row: number, text: string): number =>
    canvas.write(x + ((card.width - text.length) >> 1), row, text, ink);
  drawFrame(canvas, { x, y, ...card }, emphasis);
  canvas.fill({ x: x + 1, y: y + 1, width: card.width - 2, height: card.height - 2 }, ink);
  centred(middle - 1, count > 0 ? deck : '');
  centred(middle, count > 0 ? 'deck' : 'empty');
  centred(middle + 1, count > 0 ? String(count) : '');
}

export function drawMarket(canvas: Canvas, { card, slots, labels }: MarketLayout, marks: MarketMarks): void {
  const drawCard = card === LARGE_CARD ? drawLargeCard : drawSmallCard;
  for (const { x, y, text } of labels) canvas.write(x, y, text, QUIET);
  for (const slot of slots) {
    const isTarget = marks.targets.some((target) => isChoice(slot, target));
    const emphasis = isChoice(slot, marks.chosen) ? 'chosen' : isTarget ? 'target' : 'plain';
    if ('deck' in slot) drawDeck(canvas, slot, card, emphasis);
    else if (slot.puzzle) {
      drawCard(canvas, slot, slot.puzzle, emphasis);
      const place = marks.order.indexOf(slot.puzzle.id) + 1;
      if (place > 0) canvas.write(slot.x + card.width - 2, slot.y, `#${place}`, { fg: 16, bg: ACCENT.fg });
    }
  }
}
