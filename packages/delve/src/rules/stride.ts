import type { DelveEvent, DelveView } from './types.js';

/** The steps that the present turn began with. Boots that were taken during it count from the next. */
export function strideThisTurn(
  { turn, hero }: DelveView,
  log: readonly { readonly turn: number; readonly events: readonly DelveEvent[] }[],
): number {
  const events = log
    .slice(log.findLastIndex((entry) => entry.turn < turn) + 1)
    .flatMap((entry) => entry.events);
  return events.reduce(
    (stride, event) =>
      event.type === 'treasureTaken' && event.treasure === 'stride' ? stride - event.amount : stride,
    hero.stride,
  );
}
