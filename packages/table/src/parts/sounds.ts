import type { Note } from './speaker.js';

const chime = (pitch: number, length = 0.35): Note => ({ pitch, length, voice: 'chime' });

// Of one pentatonic scale, so that sounds which overlap never clash.
const [C5, D5, E5, G5, C6] = [523.3, 587.3, 659.3, 784, 1046.5];

/** Ready sounds for `useSpeaker`: a piece is put down, the turn comes to the player, and the game is won or lost. */
export const SOUNDS: Readonly<Record<'move' | 'turn' | 'win' | 'loss', readonly Note[]>> = {
  move: [{ pitch: 330, length: 0.09, voice: 'knock' }],
  turn: [chime(D5, 0.25)],
  win: [chime(C5), chime(E5), chime(G5), chime(C6, 1)],
  loss: [chime(G5), chime(E5), chime(C5, 0.9)],
};
