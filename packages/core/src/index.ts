export { defineGame } from './game/game.js';
export type * from './game/game.js';
export { createRandom, type Random } from './game/random.js';
export { OK, refuse, type Refusal, type Verdict } from './game/verdict.js';
export { decodeText, MAX_FILE_BYTES } from './input/decode-text.js';
export { InputError, printable } from './input/input-error.js';
