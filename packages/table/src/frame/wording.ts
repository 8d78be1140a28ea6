import { counted, type LogEntry } from '@turnsmith/core';
import { UNKNOWN, wordLine, type LogLine } from '@turnsmith/rules';
import { ownedBy } from '../context.js';
import type { Piece } from '../look.js';
import type { Moved } from '../motion/beats.js';
import type { AnyGame, TablePlan, ZonePlan } from '../plan.js';

/** An entry of more moves than this, such as a deal, is not spelled out. */
const MOST_MOVES_TOLD = 6;

/** “Ann, Bo and Cy” */
export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

function piecesText(zone: ZonePlan, pieces: readonly Piece[]): string {
  if (pieces.length === 0) return 'some pieces';
  if (pieces.includes(UNKNOWN) || pieces.length > MOST_MOVES_TOLD) return counted(pieces.length, 'piece');
  return pieces.map((piece) => zone.nameOf(piece)).join(', ');
}

function spotText(
  [zone, index]: NonNullable<Moved['to']>,
  plan: TablePlan,
  names: readonly string[],
): string {
  const { label, declared } = plan.zones[zone]!;
  if (index === undefined) return `the ${label.toLowerCase()}`;
  const { shape } = declared;
  if (!shape) return ownedBy(names[index]!, label);
  // The places of a single row are called by their bare numbers.
  return /^\d+$/.test(shape.nameOf(index))
    ? `${label.toLowerCase()} ${shape.nameOf(index)}`
    : shape.nameOf(index);
}

function movedText({ from, to, pieces }: Moved, plan: TablePlan, names: readonly string[]): string {
  const what = piecesText(plan.zones[(from ?? to)![0]]!, pieces);
  const way = [from && `from ${spotText(from, plan, names)}`, to && `to ${spotText(to, plan, names)}`];
  return `${what.charAt(0).toUpperCase()}${what.slice(1)} ${way.filter(Boolean).join(' ')}.`;
}

/** A piece in a line goes by the name that its zone gives it. */
function lineText(line: LogLine, plan: TablePlan, names: readonly string[]): string {
  const named = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(named);
    const zone = Object.values(plan.zones).find(
      ({ declared }) => declared.kind !== 'value' && declared.items.includes(value),
    );
    return typeof value === 'string' && zone ? zone.nameOf(value) : value;
  };
  const values = Object.fromEntries(Object.entries(line.values).map(([name, value]) => [name, named(value)]));
  return wordLine({ text: line.text, values: values as LogLine['values'] }, names);
}

/** A move in words: the game's own lines, or without any, what went where. */
export function linesOf({ events }: LogEntry<AnyGame>, plan: TablePlan, names: readonly string[]): string[] {
  const lines = events.filter((event) => event.type === 'line').map((line) => lineText(line, plan, names));
  const moves = events.filter((event) => event.type === 'moved').slice(0, MOST_MOVES_TOLD);
  const shown = events.filter((event) => event.type === 'shown').filter(({ pieces }) => pieces.length > 0);
  return [
    ...(lines.length > 0 ? lines : moves.map((moved) => movedText(moved, plan, names))),
    ...shown.map(
      ({ at, pieces }) =>
        `Shown in ${spotText(at, plan, names)}: ${pieces.map((piece) => plan.zones[at[0]]!.nameOf(piece)).join(', ')}.`,
    ),
  ];
}
