import type { InlayEvent } from '@turnsmith/inlay';
import { SOUNDS, type Note } from '@turnsmith/table';

const knock = (pitch: number): Note => ({ pitch, length: 0.09, voice: 'knock' });
const chime = (pitch: number, length = 0.35): Note => ({ pitch, length, voice: 'chime' });

// One pentatonic scale, so that sounds which overlap never clash.
const [G4, C5, D5, E5, G5, A5] = [392, 523.3, 587.3, 659.3, 784, 880];

/** What the player in `seat` hears of an event. */
export function melodyOf(event: InlayEvent, seat: number): readonly Note[] {
  switch (event.type) {
    case 'takePuzzle':
    case 'opponentTake':
      return SOUNDS.move;
    case 'recycle':
      return [knock(370), knock(330), knock(294)];
    case 'takePiece':
      return [knock(520)];
    case 'exchangePiece':
      return [knock(440), knock(560)];
    case 'place':
      return [knock(300 - 25 * event.cells.length)];
    case 'complete':
      return [chime(C5), chime(E5), chime(G5)];
    case 'reward':
      return [chime(A5)];
    case 'turn':
      return event.seat === seat ? SOUNDS.turn : [];
    case 'phase':
      return event.phase === 'endTriggered' ? [chime(D5), chime(G4, 0.7)] : [];
    case 'gameEnd':
      return event.winners.includes(seat) ? SOUNDS.win : SOUNDS.loss;
    default:
      return [];
  }
}
