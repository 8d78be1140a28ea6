import { endQuietlyOnClosedPipe } from '@turnsmith/command-line';
import { arenaCommand } from './arena/command.js';
import { createCommand, upgradeCommand } from './create/create-command.js';
import { deckCommand } from './deck/deck-command.js';
import { dungeonCommand } from './dungeon/command.js';
import { messagesCommand } from './messages/messages-command.js';
import { playCommand } from './play/play-command.js';
import { playtestCommand } from './playtest/command.js';
import { replayCommand } from './replay/replay-command.js';
import { isForServer, runOwnServer, serverCommandSummaries } from './serve/server-commands.js';
import { runProgram } from './program/program.js';

const args = process.argv.slice(2);
const packageFolder = new URL('../', import.meta.url);

if (isForServer(args)) {
  await runOwnServer(args, new URL('./', import.meta.url));
} else {
  endQuietlyOnClosedPipe('turnsmith');
  process.exitCode = await runProgram(args, [
    ...serverCommandSummaries(),
    createCommand(packageFolder),
    upgradeCommand(packageFolder),
    messagesCommand(packageFolder),
    playCommand(process),
    replayCommand(),
    deckCommand(),
    playtestCommand(),
    arenaCommand(),
    dungeonCommand(),
  ]);
}
