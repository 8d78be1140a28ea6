import { fileURLToPath } from 'node:url';
import { printLines } from '@turnsmith/command-line';
import { printable } from '@turnsmith/core';
import { Command, Option } from 'commander';
import { createProject, GALLERY_TITLES, upgradeProject } from './project.js';

/** @param packageFolder Where this copy of Turnsmith is, with its package.json and its build. */
export function createCommand(packageFolder: URL): Command {
  return new Command('create')
    .description('start a game of your own, as a project that already runs')
    .argument('<folder>', 'a new or empty folder')
    .addOption(
      new Option('--from <game>', 'start from a game of the gallery').choices(Object.keys(GALLERY_TITLES)),
    )
    .action((folder: string, { from }: { from?: string }) => {
      createProject(fileURLToPath(packageFolder), folder, from);
      printLines([
        `Your project is in ${printable(folder)}. In that folder, run:`,
        '',
        '  npm install',
        '  npm start',
        '',
        'Its README.md says what is where.',
      ]);
    });
}

/** @param packageFolder As for `createCommand`. */
export function upgradeCommand(packageFolder: URL): Command {
  return new Command('upgrade')
    .description('give a created project this copy of Turnsmith')
    .argument('<folder>', 'the project’s folder')
    .action((folder: string) => {
      const isChanged = upgradeProject(fileURLToPath(packageFolder), folder);
      printLines(
        isChanged
          ? [
              `${printable(folder)} now depends on this copy of Turnsmith. In that folder, run:`,
              '',
              '  npm install',
              '  npm test',
            ]
          : [`${printable(folder)} has this copy of Turnsmith already. Run “upgrade” from a newer one.`],
      );
    });
}
