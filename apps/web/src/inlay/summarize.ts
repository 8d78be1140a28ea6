import { phrase, type GameFeed, type Phrase, type SeatInfo } from 'turnsmith';
import type { Inlay } from 'turnsmith/inlay';

/** A summary is stored, so a name that the app gave goes in as English that is yet to be translated. */
function nameOf({ name = '', bot }: Partial<SeatInfo> = {}): string | Phrase {
  return name === 'You' || bot !== undefined ? phrase(name) : name;
}

export function summarize({ standing, state, seats }: GameFeed<Inlay>): Phrase {
  const { scores, winners, rounds, opponentScore } = standing;
  const isSolo = opponentScore !== null;
  const score = [...scores, ...(isSolo ? [opponentScore] : [])]
    .map((points) => String(points).replace('-', '−'))
    .join(' : ');
  if (state.request)
    return phrase(isSolo ? 'Solo, round {rounds} · {score}' : 'Round {rounds} · {score}', { rounds, score });
  if (winners.length === 0)
    return phrase(isSolo ? 'The solo opponent won · {score}' : 'No one won · {score}', { score });
  return phrase('{names} won · {score}', { names: winners.map((seat) => nameOf(seats?.[seat])), score });
}
