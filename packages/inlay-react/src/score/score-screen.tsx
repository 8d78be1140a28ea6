import type { Outcome } from '@turnsmith/core';
import { describeInlayEvent, standings, type Standing } from '@turnsmith/inlay';
import { useTranslate } from '@turnsmith/react';
import { WaysOn } from '@turnsmith/table';
import { lazy, Suspense, type ReactNode } from 'react';
import { useLog, usePosition, useView } from '../hooks.js';
import { useNames } from '../names.js';
import { fetchChart } from '../table/later-pages.js';
import { signed } from '../wording.js';
import { Swatch, type Series } from './series.js';
import { explainTieBreak } from './tie-break.js';

/** The scores stand without it. */
const PointsChart = lazy(async () => {
  const chart = await fetchChart();
  return { default: chart?.PointsChart ?? ((): ReactNode => null) };
});

function SheetRow({ line, series }: { readonly line: Standing; readonly series: Series }): ReactNode {
  const t = useTranslate();
  return (
    <tr data-winner={line.rank === 1}>
      <th scope="row">
        <span className="inlay-score-player">
          <span className="inlay-score-rank">{line.rank}</span> <span dir="auto">{series.name}</span>
          <Swatch look={series.look} />
        </span>
      </th>
      <td>
        <span className="inlay-score-completed">
          <span>{line.completedPoints}</span>{' '}
          <small>
            {t('{count, plural, one {# puzzle} other {# puzzles}}', { count: line.completedPuzzles })}
          </small>
        </span>
      </td>
      <td>{signed(-line.touches)}</td>
      <td>{signed(-line.unfinishedPoints)}</td>
      <td className="inlay-score-total">{signed(line.total)}</td>
    </tr>
  );
}

/** Seats that were given up come last, whatever their points. */
function rankedAfter({ winners, forfeits = [] }: Outcome, lines: readonly Standing[]): readonly Standing[] {
  const hasGone = (line: Standing): boolean => forfeits.some(({ seat }) => seat === line.seat);
  const stayed = lines.filter((line) => !hasGone(line));
  return [
    ...stayed.map((line) => ({
      ...line,
      rank: winners.includes(line.seat!) ? 1 : 1 + stayed.filter(({ rank }) => rank < line.rank).length,
    })),
    ...lines.filter(hasGone).map((line) => ({ ...line, rank: stayed.length + 1 })),
  ];
}

/** The result, how each score came about, and the course of the game. Nothing until the game is over. */
export function ScoreScreen({ onRematch }: { readonly onRematch?: () => void }): ReactNode {
  const t = useTranslate();
  const view = useView();
  const log = useLog();
  const names = useNames();
  const outcome = usePosition((position) => position.outcome);
  if (!outcome) return null;

  const lines = rankedAfter(outcome, standings(view));
  const roundEnds = log.flatMap(({ events }) => events.filter((event) => event.type === 'roundEnd'));
  const series = lines.map(({ seat, total }): Series => {
    const course = roundEnds.map((end) => (seat === null ? end.opponentScore! : end.scores[seat]!));
    return {
      name: seat === null ? t('Opponent') : names[seat]!,
      look: seat ?? 1,
      points: [0, ...course, total],
    };
  });
  const { rounds } = outcome;
  const kind = view.solo
    ? t(
        'A solo game at the {level, select, normal {normal} hard {hard} other {unbeatable}} level, over {rounds, plural, one {# round} other {# rounds}}.',
        { level: view.solo.level, rounds },
      )
    : t('A game of {rounds, plural, one {# round} other {# rounds}}.', { rounds });
  const why = outcome.forfeits ? t('A seat that was given up cannot win.') : explainTieBreak(t, lines);

  return (
    <div className="inlay-score">
      <div className="inlay-score-result">
        <div>
          <h3>{describeInlayEvent({ type: 'gameEnd', ...outcome }, names, t)}</h3>
          <p>{why ? `${kind} ${why}` : kind}</p>
        </div>
        <WaysOn ways={[{ label: t('Rematch'), onPress: onRematch }]} />
      </div>
      <table aria-label={t('Final scores')}>
        <thead>
          <tr>
            {[t('Player'), t('Completed'), t('Touches'), t('Unfinished'), t('Total')].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line, index) => (
            <SheetRow key={line.seat} line={line} series={series[index]!} />
          ))}
        </tbody>
      </table>
      <Suspense fallback={<div className="inlay-chart" aria-busy="true" />}>
        <PointsChart series={series} />
      </Suspense>
    </div>
  );
}
