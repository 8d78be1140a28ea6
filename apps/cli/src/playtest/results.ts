import { printable } from '@turnsmith/core';
import {
  contestantsOf,
  figure,
  nameOfSide,
  percent,
  withInterval,
  type Comparison,
  type Finding,
  type PlaytestReport,
} from '@turnsmith/search/playtest';
import { aligned } from '../terminal/text.js';

/** What `--json` prints, and what the summary and the page are made from. */
export interface Results extends PlaytestReport {
  readonly module: string;
  /** Only after Ctrl-C: how many games were to be played in all. The figures are of those that had been. */
  readonly interrupted?: { readonly planned: number };
  readonly findings: readonly Finding[];
  /** With `--compare`: the other module's own figures, and the changes from the first to it. */
  readonly other?: PlaytestReport & { readonly module: string };
  readonly comparison?: Comparison;
}

/** Headings, and then the rows. */
export type Rows = readonly (readonly string[])[];

const MOST_ROWS = 20;

/** The kinds that were on offer most, in the report's order. */
export function shownKinds({ kinds }: Results): Results['kinds'] {
  const commonest = kinds.toSorted((a, b) => b.offered - a.offered).slice(0, MOST_ROWS);
  return kinds.filter((kind) => commonest.includes(kind));
}

function changeRows({ module, other, comparison = [] }: Results): Rows {
  const rows = comparison.map(({ measure, isShare, before, after, interval, verdict }) => {
    const show = isShare ? percent : figure;
    const signed = (change: number): string => (change > 0 ? '+' : '') + show(change);
    const change = withInterval(after - before, interval, signed);
    return [measure, show(before), show(after), change, verdict];
  });
  return [['Figure', module, other?.module ?? '', 'Change', 'Verdict'], ...rows];
}

function rowsOf(results: Results, topic: Finding['topic']): Rows {
  if (topic === 'change') return changeRows(results);
  if (topic === 'seats') {
    const rows = contestantsOf(results).sides.map(({ seats, winRate, winRateInterval, score }) => [
      nameOfSide(seats),
      withInterval(winRate, winRateInterval, percent),
      withInterval(score.mean, score.interval, figure),
    ]);
    return [[results.teams ? 'Team' : 'Seat', 'Wins', 'Score'], ...rows];
  }
  if (topic === 'moves') {
    const rows = shownKinds(results).map(({ kind, offered, chosen, rateInterval, blindRate }) => [
      kind,
      String(offered),
      withInterval(chosen / offered, rateInterval, percent),
      percent(blindRate),
    ]);
    return [['Kind', 'Offers', 'Chosen', 'By blind choice'], ...rows];
  }
  if (topic !== 'failures') return [];
  const failures = [...results.failures, ...(results.other?.failures ?? [])].slice(0, MOST_ROWS);
  return [
    ['Record', 'Seed', 'Fault'],
    ...failures.map(({ file = 'none', seed, kind }) => [file, String(seed), kind]),
  ];
}

/** The figures behind a finding, if it has a table of them. */
export function tableOf(results: Results, topic: Finding['topic']): Rows | null {
  const rows = rowsOf(results, topic);
  return rows.length > 1 ? rows : null;
}

export function methodOf({ games, played, seed, iterations, interrupted }: Results): string {
  return (
    (interrupted ? `Stopped after ${played} of ${interrupted.planned} games: ` : '') +
    `${games} ${games === 1 ? 'game' : 'games'} between equal bots of ${iterations} iterations a move, and ` +
    `${played - games} against weaker ones, from seed ${seed}. Ranges are 95% confidence intervals.`
  );
}

const LINE = /\S.{0,95}(?=\s|$)|\S+/g;
const wrapped = (text: string): string[] => printable(text).match(LINE) ?? [];

/** The report for a terminal. */
export function summaryLines(results: Results): string[] {
  const answers = results.findings.flatMap(({ topic, question, verdict, answer }) => {
    const table = tableOf(results, topic)?.map((row) => row.map((cell) => printable(cell)));
    const lines = [...wrapped(answer), ...(table ? aligned(table).map((line) => `  ${line}`) : [])];
    return ['', verdict ? `${question} [${verdict}]` : question, ...lines.map((line) => `  ${line}`)];
  });
  return [...wrapped(`${results.module}: ${methodOf(results)}`), ...answers];
}
