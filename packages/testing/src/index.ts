export { createHarness, type Harness, type HarnessOptions } from './harness.js';
export { stateAt, type StartingPosition } from './position.js';
export { createRecorder, type Recorder } from './recorder.js';
export { scriptedPlayer, type ScriptedPlayer } from './scripted-player.js';
export { waitingPlayer, type WaitingPlayer } from './waiting-player.js';
export { checkGame, type CheckGameOptions, type GameCheckReport } from './check-game.js';
export { GameCheckError, type GameProblem, type GameTrace } from './game-check-error.js';
