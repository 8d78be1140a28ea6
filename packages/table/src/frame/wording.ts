import { listIn, type LogEntry, type Translate } from '@turnsmith/core';
import { countOf, UNKNOWN, wordLine, type LogLine } from '@turnsmith/rules';
import { inSentence, ownedBy } from '../context.js';
import type { Piece } from '../look.js';
import type { Moved } from '../motion/beats.js';
import { placeText, type AnyGame, type TablePlan, type ZonePlan } from '../plan.js';

/** An entry of more moves than this, such as a deal, is not spelled out. */
const MOST_MOVES_TOLD = 6;

/** “2 × wool and clay” */
export function bundleText(t: Translate, names: readonly string[]): string {
  const counts = [...new Set(names)].map((name) => ({ name, count: countOf(names, name) }));
  return listIn(
    t.language,
    counts.map(({ name, count }) => (count > 1 ? `${count} × ${name}` : name)),
  );
}

function piecesText(t: Translate, zone: ZonePlan, pieces: readonly Piece[]): string {
  if (pieces.length === 0) return zone.countText();
  if (pieces.includes(UNKNOWN) || pieces.length > MOST_MOVES_TOLD) return zone.countText(pieces.length);
  return bundleText(
    t,
    pieces.map((piece) => zone.nameOf(piece)),
  );
}

function spotText(
  [zone, index]: NonNullable<Moved['to']>,
  plan: TablePlan,
  names: readonly string[],
): string {
  const { t } = plan;
  const { label, declared } = plan.zones[zone]!;
  if (index === undefined) return t('the {zone}', { zone: inSentence(t, label) });
  const { shape } = declared;
  if (!shape) return ownedBy(t, names[index]!, label);
  // The places of a single row are called by their bare numbers.
  return /^\d+$/.test(shape.nameOf(index))
    ? `${inSentence(t, label)} ${shape.nameOf(index)}`
    : placeText(t, shape.nameOf(index));
}

function movedText({ from, to, pieces }: Moved, plan: TablePlan, names: readonly string[]): string {
  const { t } = plan;
  const values = {
    pieces: piecesText(t, plan.zones[(from ?? to)![0]]!, pieces),
    from: from ? spotText(from, plan, names) : '',
    to: to ? spotText(to, plan, names) : '',
  };
  const line = t(
    from && to ? '{pieces} from {from} to {to}.' : from ? '{pieces} from {from}.' : '{pieces} to {to}.',
    values,
  );
  return line.charAt(0).toUpperCase() + line.slice(1);
}

/** A piece in a line goes by the name that its zone gives it. */
function lineText(line: LogLine, plan: TablePlan, names: readonly string[]): string {
  const zoneOf = (value: unknown): ZonePlan | undefined =>
    Object.values(plan.zones).find(
      ({ declared }) =>
        typeof value === 'string' && declared.kind !== 'value' && declared.items.includes(value),
    );
  const named = (value: unknown): unknown => {
    if (typeof value === 'string' && !zoneOf(value))
      return value.replaceAll(/[^–]+/g, (place) => placeText(plan.t, place));
    if (!Array.isArray(value)) return zoneOf(value)?.nameOf(value as Piece) ?? value;
    return value.every(zoneOf) ? bundleText(plan.t, value.map(named) as string[]) : value.map(named);
  };
  const values = Object.fromEntries(Object.entries(line.values).map(([name, value]) => [name, named(value)]));
  const withinSentence = names.map((name) => (name === 'You' ? 'you' : name));
  const text = wordLine({ text: line.text, values: values as LogLine['values'] }, withinSentence, plan.t);
  return text.replace(/(?<=^|[.!?] )you\b/g, 'You');
}

/** What came into each hand from elsewhere, as far as the seat saw it and no line names it. */
function gainsOf(
  moves: readonly Moved[],
  lines: readonly LogLine[],
  plan: TablePlan,
  names: readonly string[],
): string[] {
  const named: unknown[] = lines.flatMap(({ values }) => Object.values(values).flat());
  const gains = moves.flatMap(({ from, to, pieces }) => {
    const zone = to && plan.zones[to[0]]!;
    if (!zone?.isShown || !['owner', 'team'].includes(zone.declared.seenBy)) return [];
    const wasTheirs = from && plan.zones[from[0]]!.declared.perSeat && from[1] === to![1];
    const told = wasTheirs ? [] : pieces.filter((piece) => piece !== UNKNOWN && !named.includes(piece));
    return told.map((piece) => ({ seat: to![1], name: zone.nameOf(piece) }));
  });
  return names.flatMap((who, seat) => {
    const got = gains.filter((gain) => gain.seat === seat).map(({ name }) => name);
    return got.length === 0 || new Set(got).size > MOST_MOVES_TOLD
      ? []
      : plan.t('{name} got {pieces}.', { name: who, pieces: bundleText(plan.t, got) });
  });
}

/** A move in words: the game's own lines and who got what, or without any lines, what went where. */
export function linesOf({ events }: LogEntry<AnyGame>, plan: TablePlan, names: readonly string[]): string[] {
  const lines = events.filter((event) => event.type === 'line');
  const isQuiet = (spot: Moved['to']): boolean => Boolean(spot && plan.zones[spot[0]]!.isQuiet);
  const moves = events
    .filter((event) => event.type === 'moved')
    .filter(({ from, to }) => !isQuiet(from) && !isQuiet(to));
  const shown = events.filter((event) => event.type === 'shown').filter(({ pieces }) => pieces.length > 0);
  return [
    ...(lines.length > 0
      ? [...lines.map((line) => lineText(line, plan, names)), ...gainsOf(moves, lines, plan, names)]
      : moves.slice(0, MOST_MOVES_TOLD).map((moved) => movedText(moved, plan, names))),
    ...shown.map(({ at, pieces }) =>
      plan.t('Shown in {spot}: {pieces}.', {
        spot: spotText(at, plan, names),
        pieces: pieces.map((piece) => plan.zones[at[0]]!.nameOf(piece)).join(', '),
      }),
    ),
  ];
}
