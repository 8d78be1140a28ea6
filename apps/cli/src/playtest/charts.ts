import { barX, dot, plot, rectY, ruleX, ruleY, text, tickX, type PlotOptions } from '@observablehq/plot';
import {
  contestantsOf,
  figure,
  nameOfSide,
  percent,
  type Finding,
  type Interval,
} from '@turnsmith/search/playtest';
import { parseHTML } from 'linkedom';
import { shownKinds, type Results } from './results.js';

interface Share {
  readonly label: string;
  readonly share: number;
  readonly interval: Interval;
  /** What luck alone would give. */
  readonly chance?: number;
  readonly isSignificant: boolean;
}

const WIDTH = 440;
const MOST_BARS = 24;
const LONGEST_LABEL = 20;

function draw(description: string, options: PlotOptions): string {
  const { document } = parseHTML('<html></html>');
  const style = { fontSize: '13px', fontFamily: 'inherit' };
  const svg = plot({ document, width: WIDTH, marginBottom: 44, marginRight: 44, style, ...options });
  svg.setAttribute('role', 'img');
  svg.setAttribute('aria-label', description);
  return svg.outerHTML;
}

function sharesChart(label: string, shares: readonly Share[]): string {
  const nameAt = (row: number): string => {
    const name = shares[row]!.label;
    return name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL - 1)}…` : name;
  };
  const rows = shares.map((share, y) => ({ ...share, y, low: share.interval[0], high: share.interval[1] }));
  const fill = ({ isSignificant }: Share): string => (isSignificant ? 'var(--signal)' : 'var(--bar)');
  return draw(`${label}: ${shares.map((row) => `${row.label} ${percent(row.share)}`).join(', ')}`, {
    height: 52 + 32 * rows.length,
    marginTop: 8,
    marginLeft: 16 + 7.5 * Math.max(...rows.map(({ y }) => nameAt(y).length)),
    x: {
      domain: [0, 1],
      ticks: [0, 0.25, 0.5, 0.75, 1],
      tickFormat: percent,
      grid: true,
      label,
      labelAnchor: 'center',
      labelArrow: 'none',
    },
    y: { type: 'band', tickFormat: nameAt, tickSize: 0, label: null, padding: 0.3 },
    color: { type: 'identity' },
    marks: [
      barX(rows, { x: 'share', y: 'y', fill }),
      tickX(rows, { x: 'chance', y: 'y', strokeDasharray: '3 2', strokeWidth: 1.5, inset: -4 }),
      ruleY(rows, { x1: 'low', x2: 'high', y: 'y', strokeWidth: 2 }),
      dot(rows, { x: 'share', y: 'y', r: 3.5, fill: 'currentColor' }),
      text(rows, {
        x: 1,
        y: 'y',
        text: ({ share }: Share) => percent(share),
        textAnchor: 'end',
        dx: 42,
        fontWeight: 600,
      }),
    ],
  });
}

/** Nothing, where all games have the same value. */
function histogram(label: string, { counts, mean }: Results['margin']): string {
  if (counts.length < 2) return '';
  const [least, most] = [counts[0]![0], counts.at(-1)![0]];
  const isWhole = counts.every(([value]) => Number.isInteger(value));
  const step = isWhole ? Math.ceil((most - least + 1) / MOST_BARS) : (most - least) / (MOST_BARS - 1);
  const bars = new Map<number, number>();
  for (const [value, games] of counts) {
    const from = least + step * Math.floor((value - least) / step) - (isWhole ? 0.5 : 0);
    bars.set(from, (bars.get(from) ?? 0) + games);
  }
  const wholeOnly = (value: number): string => (Number.isInteger(value) ? String(value) : '');
  return draw(`${label}: from ${figure(least)} to ${figure(most)}, and ${figure(mean)} on average`, {
    height: 200,
    marginTop: 28,
    x: {
      label,
      labelAnchor: 'center',
      labelArrow: 'none',
      ticks: 6,
      ...(isWhole && { tickFormat: wholeOnly }),
    },
    y: { label: 'Games', labelArrow: 'none', grid: true, ticks: 4, tickFormat: wholeOnly, tickSize: 0 },
    marks: [
      rectY([...bars], {
        x1: ([from]) => from,
        x2: ([from]) => from + step,
        y: ([, games]) => games,
        fill: 'var(--bar)',
        insetLeft: 1,
      }),
      ruleY([0]),
      ruleX([mean], { strokeWidth: 2 }),
      text([mean], {
        x: mean,
        text: () => `mean ${figure(mean)}`,
        frameAnchor: 'top',
        dy: -16,
        fontWeight: 600,
      }),
    ],
  });
}

/** The chart of a finding as SVG, or nothing. */
export function chartOf(results: Results, topic: Finding['topic']): string {
  const { sides, evenShare } = contestantsOf(results);
  const isSolo = sides.length === 1;
  const winsOf = (
    label: string,
    { winRate, winRateInterval, edge }: Results['seats' | 'skill'][number],
    chance = results.evenShare,
  ): Share => ({
    label,
    share: winRate,
    interval: winRateInterval,
    chance: isSolo ? undefined : chance,
    isSignificant: edge !== null,
  });
  if (topic === 'length') return histogram('Moves in a game', results.length);
  if (topic === 'scores') return histogram('Lead of the best score', results.margin);
  if (topic === 'seats')
    return sharesChart(
      'Games won',
      sides.map((side) => winsOf(nameOfSide(side.seats), side, evenShare)),
    );
  const skill = results.skill.filter(({ games }) => games > 0);
  if (topic === 'skill' && skill.length > 0) {
    const rows = skill.map((match) => winsOf(isSolo ? match.rivals : `Against ${match.rivals}`, match));
    return isSolo
      ? sharesChart('Games won', [winsOf('strong', sides[0]!), ...rows])
      : sharesChart('Games won by the strong bot', rows);
  }
  if (topic !== 'moves' || results.kinds.length === 0) return '';
  const kinds = shownKinds(results).map(({ kind, chosen, offered, rateInterval, blindRate, habit }) => ({
    label: kind,
    share: chosen / offered,
    interval: rateInterval,
    chance: blindRate,
    isSignificant: habit !== null,
  }));
  return sharesChart('Chosen when on offer', kinds);
}
