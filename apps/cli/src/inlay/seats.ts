import { InputError, type GameRecord, type Player, type SeatInfo } from '@turnsmith/core';
import { inlay, type Inlay } from '@turnsmith/inlay';
import { createInlayBot, INLAY_BOT_LEVELS } from '@turnsmith/inlay/bots';
import { InvalidArgumentError } from 'commander';

const HUMAN = 'human';
const OCCUPANTS: readonly string[] = [HUMAN, ...INLAY_BOT_LEVELS];
const MOST_SEATS = 5;

function defaultName(occupants: readonly string[], seat: number): string {
  const occupant = occupants[seat]!;
  const isOnly = occupants.indexOf(occupant) === occupants.lastIndexOf(occupant);
  if (occupant === HUMAN) return isOnly ? 'You' : `Player ${seat + 1}`;
  const number = occupants.slice(0, seat + 1).filter((other) => other === occupant).length;
  return `${occupant[0]!.toUpperCase()}${occupant.slice(1)} bot${isOnly ? '' : ` ${number}`}`;
}

/** Reads `human,easy`. A seat may be named, as in `Red=human`. */
export function parseSeats(text: string): SeatInfo[] {
  const entries = text.split(',').map((entry) => /^(?:(.*)=)?(.*)$/s.exec(entry)!);
  const occupants = entries.map(([, , occupant]) => occupant!.trim().toLowerCase());
  const stranger = occupants.find((occupant) => !OCCUPANTS.includes(occupant));
  if (stranger !== undefined)
    throw new InvalidArgumentError(`A seat is one of ${OCCUPANTS.join(', ')}, not “${stranger}”.`);
  if (entries.length > MOST_SEATS)
    throw new InvalidArgumentError(
      `Inlay has at most ${MOST_SEATS} seats. Six can play Relay, in the web app.`,
    );
  return occupants.map((occupant, seat) => ({
    name: entries[seat]![1]?.trim() || defaultName(occupants, seat),
    ...(occupant !== HUMAN && { bot: occupant }),
  }));
}

/** One keyboard and one cursor cannot serve two turns at once. */
export function relayRefusal(): InputError {
  return new InputError(
    'no-relay',
    'Relay cannot be played in the terminal. Play it in the web app, which “turnsmith serve” starts.',
  );
}

/** Who plays on in a saved game: those `given`, else those recorded, else people. */
export function resumedSeats(record: GameRecord, given: readonly SeatInfo[] | undefined): SeatInfo[] {
  const { players, relay } = inlay.parseSetup(record.setup);
  if (relay) throw relayRefusal();
  if (given && given.length !== players)
    throw new InputError('bad-seats', `--seats names ${given.length}, but the saved game has ${players}.`);
  return parseSeats(Array<string>(players).fill(HUMAN).join()).map(
    (person, seat) => (given ?? record.seats)?.[seat] ?? person,
  );
}

/** By seat; `null` for a person. */
export function botsOf(seats: readonly SeatInfo[]): (Player<Inlay> | null)[] {
  return seats.map(({ bot }, seat) => {
    if (bot === undefined) return null;
    const level = INLAY_BOT_LEVELS.find((known) => known === bot);
    if (level) return createInlayBot({ level, seed: seat });
    throw new InputError(
      'unknown-bot',
      `Seat ${seat + 1} was played by an unknown bot, “${bot.slice(0, 40)}”. Say who plays on with --seats.`,
    );
  });
}
