import { delveOutcome, type DelveView } from '@turnsmith/delve';
import { tabulate } from '../terminal/text.js';

/** How the crawl ended, and where the score comes from. */
export function delveScoreSheet(view: DelveView): string[] {
  const { parts, scores } = delveOutcome(view);
  const turn = view.turn + 1;
  const status = {
    playing: `The crawl is unfinished: turn ${turn}.`,
    won: `The hero escaped on turn ${turn}.`,
    lost: `The hero fell on turn ${turn}.`,
  }[view.status];
  const forEscaping = [
    ['Escape', parts.escape],
    [`Lives left (${view.hero.lives})`, parts.lives],
    ['Haste', parts.haste],
  ];
  const rows = [
    ['Gold', parts.gold],
    [`Monsters slain (${view.hero.slain})`, parts.monsters],
    ...(view.status === 'won' ? forEscaping : []),
    ['Score', scores[0]!],
  ];
  return [status, '', ...tabulate(rows, 1)];
}
