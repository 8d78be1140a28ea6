import { phrase, phraseOfSeat, type GameFeed, type Phrase } from 'turnsmith';
import type { Inlay } from 'turnsmith/inlay';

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
  return phrase('{names} won · {score}', {
    names: winners.map((seat) => phraseOfSeat(seat, seats?.[seat])),
    score,
  });
}
