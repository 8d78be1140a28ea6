import { endQuietlyOnClosedPipe } from '@turnsmith/command-line';
import { arenaCommand } from './arena/command.js';
import { createCommand } from './create/create-command.js';
import { deckCommand } from './deck/deck-command.js';
import { dungeonCommand } from './dungeon/command.js';
import { playCommand } from './play/play-command.js';
import { playtestCommand } from './playtest/command.js';
import { replayCommand } from './replay/replay-command.js';
import { serveCommand } from './serve/serve-command.js';
import { runProgram } from './shell/program.js';

endQuietlyOnClosedPipe('turnsmith');

process.exitCode = await runProgram(process.argv.slice(2), [
  serveCommand(new URL('./web/', import.meta.url), new URL('./serve-bots.js', import.meta.url)),
  createCommand(new URL('../', import.meta.url)),
  playCommand(process),
  replayCommand(),
  deckCommand(),
  playtestCommand(),
  arenaCommand(),
  dungeonCommand(),
]);
