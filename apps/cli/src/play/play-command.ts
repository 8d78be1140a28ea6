import { Command } from 'commander';
import { playDelveCommand } from '../delve/play-delve-command.js';
import { playInlayCommand } from '../inlay/play-inlay-command.js';
import type { TerminalHost } from '../terminal/terminal.js';

export function playCommand(host: TerminalHost): Command {
  const games = [playInlayCommand(host), playDelveCommand(host)];
  const play = new Command('play').description('play a game in the terminal').usage('inlay|delve [options]');
  for (const game of games) play.addCommand(game);
  // Commander would answer a missing or unknown game with the whole help, or without naming the games.
  return play
    .helpCommand(false)
    .allowExcessArguments()
    .allowUnknownOption()
    .action(() => {
      const [given] = play.args;
      const fault =
        given === undefined || given.startsWith('-') ? 'Name a game' : `There is no game “${given}”`;
      play.error(`${fault}. Use “turnsmith play inlay” or “turnsmith play delve”.`);
    });
}
