import {
  InputError,
  isStoredPlan,
  parseRecord,
  phrase,
  type GameRecord,
  type Phrase,
  type StoredPlan,
} from '@turnsmith/core';

export const SAVE_FORMAT = 'turnsmith-save';

/** How a game began, as far as its record does not tell. */
export interface Origin {
  /** The start link. */
  readonly link?: string;
  /** What the entry needs for a rematch, such as the whole deck of which a part was dealt. */
  readonly extra?: unknown;
  /** How many moves it shares with the game that it was split off. */
  readonly splitAt?: number;
}

/** A game, with what the menu shows of it without loading its rules. */
export interface Progress {
  readonly finished: boolean;
  /** In English. */
  readonly summary: string;
  /** What the entry's `summarize` gave, if that was a phrase. */
  readonly summaryPhrase?: Phrase;
  readonly record: GameRecord;
  readonly origin?: Origin;
  /** Set from its start until a person moves. Such a game is stored for its own address alone, and is not listed. */
  readonly isUntouched?: boolean;
  /**
   * What was confirmed and is still to be played after the record's last move.
   * @internal
   */
  readonly plans?: readonly StoredPlan[];
}

/** The stored format. Every later version must read it. */
export interface Save extends Progress {
  readonly format: 'turnsmith-save';
  readonly version: 1;
  /** Changes with each write, so that a tab can tell that another has written. */
  readonly revision: string;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
}

export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => (byte % 36).toString(36)).join('');
}

export function createSave({
  finished,
  summary,
  summaryPhrase,
  record,
  origin,
  plans,
  isUntouched,
}: Progress): Save {
  return {
    format: SAVE_FORMAT,
    version: 1,
    revision: randomId(),
    savedAt: Date.now(),
    finished,
    summary,
    ...(summaryPhrase && { summaryPhrase }),
    record,
    ...(origin && { origin }),
    ...(plans?.length && { plans }),
    ...(isUntouched && { isUntouched }),
  };
}

function parseOrigin(value: object): Origin {
  const { link, extra, splitAt } = value as Record<keyof Origin, unknown>;
  return {
    ...(typeof link === 'string' && { link }),
    ...(extra !== undefined && { extra }),
    ...(typeof splitAt === 'number' && { splitAt }),
  };
}

/** Checks the shape of a stored value, or throws an `InputError`. Moves are verified when the game is opened. */
export function parseSave(value: unknown, games?: readonly string[]): Save {
  const { format, version, revision, savedAt, finished, summary, record, origin, plans, isUntouched } =
    Object(value) as Partial<Record<keyof Save, unknown>>;
  const { summaryPhrase } = Object(value) as Partial<Save>;
  if (format !== SAVE_FORMAT) throw new InputError('bad-save', 'What is stored is not a saved game.');
  if (typeof version === 'number' && version > 1) {
    throw new InputError(
      'newer-version',
      phrase('It was saved by a newer Turnsmith, in format version {version}.', { version }),
    );
  }
  const isWhole =
    version === 1 &&
    typeof revision === 'string' &&
    typeof savedAt === 'number' &&
    !Number.isNaN(new Date(savedAt).getTime()) &&
    typeof finished === 'boolean' &&
    typeof summary === 'string';
  if (!isWhole)
    throw new InputError('bad-save', 'The save is damaged: one of its fields is missing or wrong.');
  return {
    format,
    version,
    revision,
    savedAt,
    finished,
    summary,
    ...(typeof summaryPhrase?.text === 'string' && { summaryPhrase }),
    record: parseRecord(record, { games, trusted: true }),
    ...(origin ? { origin: parseOrigin(origin) } : {}),
    ...(Array.isArray(plans) && { plans: plans.filter(isStoredPlan) }),
    ...(isUntouched === true && { isUntouched }),
  };
}
