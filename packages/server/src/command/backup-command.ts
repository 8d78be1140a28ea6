import { printLines } from '@turnsmith/command-line';
import { printable } from '@turnsmith/core';
import { Command } from 'commander';
import { backUp } from '../admin/backup.js';
import type { ServeOptions } from '../serve-app.js';
import { nameOfDatabase } from '../storage/store.js';
import { databaseFlag, databaseOf, type DatabaseFlag } from './flags.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

export function backupCommand(options: ServeOptions): Command {
  return new Command('backup')
    .description('copy the database into a private file, also while servers use it')
    .argument('<file>', 'a new file')
    .addOption(databaseFlag())
    .action(async (file: string, flags: DatabaseFlag) => {
      const database = databaseOf(flags, options);
      // Unheard, a signal would end the process before it has removed what it began.
      const interruption = new AbortController();
      const interrupt = (): void => interruption.abort();
      for (const signal of SIGNALS) process.on(signal, interrupt);
      try {
        await backUp(database, file, interruption.signal);
      } finally {
        for (const signal of SIGNALS) process.off(signal, interrupt);
      }
      printLines([printable(`${nameOfDatabase(database)} is backed up to ${file}`)]);
    });
}
