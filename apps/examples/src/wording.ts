import type { GamePosition } from 'turnsmith';
import { roomOn, type Boat, type FerryGame, type Harbour, type Prize } from './ferry.js';

export function statusLine({ request, outcome }: GamePosition<FerryGame>): string {
  if (outcome?.winners.length === 2) return 'It is a draw.';
  if (outcome) return outcome.winners[0] === 0 ? 'You win!' : 'The bot wins.';
  if (request?.kind === 'reward') return request.seat === 0 ? 'Your boat sails!' : 'The bot’s boat sails.';
  return request?.seat === 0 ? 'Your turn.' : 'The bot’s turn.';
}

export function scoreLine({ coins, cratesToCome }: Harbour): string {
  return `You ${coins[0]} · Bot ${coins[1]} · ${cratesToCome} to come`;
}

export function crateLabel(weight: number): string {
  return `Crate of ${weight}`;
}

export function boatLabel(boat: Boat): string {
  return `${boat.name}, room for ${roomOn(boat)}`;
}

export function prizeLabel({ prize }: Prize): string {
  return prize === 'coin' ? 'One more coin' : 'One more turn';
}
