/** One seat's view of a position. */
export interface SeatView {
  readonly seat: number;
  readonly isAsked: boolean;
  readonly view: unknown;
}

type Members = Readonly<Record<string, unknown>>;

const OWN_SEAT = /^(my|own|your)?(seat|player|me|self|you|viewer)(id|index)?$/i;
const OWN_TURN = /turn|active|asked|move/i;
const SIDE = /^(me|mine|own|self|you|yours|them|theirs|other|rival|opponent)$/;

export const isSame = (one: unknown, other: unknown): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other);

export const hasMembers = (value: unknown): value is Members => typeof value === 'object' && value !== null;

const isSide = (value: unknown): boolean => typeof value === 'string' && SIDE.test(value);

/** Whether any member of `value`, however deep, passes `test`. */
function holds(value: unknown, test: (member: unknown, key: string) => boolean): boolean {
  return (
    hasMembers(value) &&
    Object.entries(value).some(([key, member]) => test(member, key) || holds(member, test))
  );
}

/** Whether one list is the other begun at another place, or a board turned round. */
function isTurned(list: readonly unknown[], other: unknown): boolean {
  if (!Array.isArray(other) || other.length !== list.length) return false;
  const reversed = list.toReversed();
  const turnedRound = reversed.map((row) => (Array.isArray(row) ? row.toReversed() : row));
  if (isSame(reversed, other) || isSame(turnedRound, other)) return true;
  return list.some((_, start) => other.every((item, at) => isSame(item, list[(start + at) % list.length])));
}

/**
 * The first part of `own` that is not merely `other` seen from another side, or `null`. It goes by what views
 * commonly look like, and whatever it does not recognise counts as a difference.
 */
export function findUnsharedPart(
  state: unknown,
  own: SeatView,
  other: SeatView,
): { readonly path: string; readonly isMasked: boolean } | null {
  /** Such as `seat`, `isMyTurn`, `mine` for `theirs`, or `me` beside `players`. */
  function isPerspective(key: string, mine: Members, theirs: Members): boolean {
    const value = mine[key];
    if (OWN_SEAT.test(key) && value === own.seat && theirs[key] === other.seat) return true;
    if (OWN_TURN.test(key) && value === own.isAsked && theirs[key] === other.isAsked) return true;

    const keys = Object.keys(theirs);
    const shared = keys.filter((name) => isSame(mine[name], theirs[name])).map((name) => theirs[name]);
    const isItsSource = (member: unknown, name: string): boolean =>
      (name === String(own.seat) || key.toLowerCase().endsWith(name.toLowerCase())) && isSame(member, value);
    if (shared.some((part) => holds(part, isItsSource))) return true;

    // Two seats with equal secrets also seem to swap places: each has its value where the other has a mask.
    if (value === null || value === undefined || typeof value === 'boolean') return false;
    const isSwapped = keys.some((name) => !isSame(mine[name], theirs[name]) && isSame(theirs[name], value));
    return isSwapped && holds(state, (member) => isSame(member, value));
  }

  function find(mine: unknown, theirs: unknown, path: string): ReturnType<typeof findUnsharedPart> {
    if (isSame(mine, theirs) || (isSide(mine) && isSide(theirs))) return null;
    if (!hasMembers(mine) || !hasMembers(theirs))
      return { path, isMasked: (mine ?? null) === null || (theirs ?? null) === null };
    const isList = Array.isArray(mine);
    if (isList && isTurned(mine, theirs) && holds([state], (member) => isTurned(mine, member))) return null;
    for (const key of Object.keys(mine)) {
      if (isSame(mine[key], theirs[key]) || (!isList && isPerspective(key, mine, theirs))) continue;
      const found = find(mine[key], theirs[key], isList ? `${path}[${key}]` : `${path}.${key}`);
      if (found) return found;
    }
    return null;
  }

  return find(own.view, other.view, 'view');
}
