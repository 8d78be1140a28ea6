import { printJson, printLines } from '@turnsmith/command-line';
import { counted, printable } from '@turnsmith/core';
import { Command } from 'commander';
import { openTableAdmin, type ListedTable, type TableAdmin } from '../admin/table-admin.js';
import { text } from '../options.js';
import type { ServeOptions } from '../serve-app.js';
import { databaseFlag, databaseOf, textFor, type DatabaseFlag } from './flags.js';

const AN_ID = 'its id, or the start of it that the list and the log print';
const HEADING = ['Table', 'Game', 'Status', 'Moves', 'Changed (UTC)', 'Seats'];
/** Fixed, so that a long list is printed as it is read. */
const WIDTHS = [8, 12, 7, 5, 16, 0];

function lineOf(cells: readonly string[]): string {
  return cells.map((cell, column) => printable(cell).padEnd(WIDTHS[column]!)).join('  ');
}

function linesOf({ table, game, status, moves, changedAt, seats, problem }: ListedTable): string[] {
  const changed = new Date(changedAt).toISOString().slice(0, 16).replace('T', ' ');
  const names = seats.map((name) => name || '(open)').join(', ');
  const line = lineOf([table.slice(0, 8), game, status, String(moves), changed, names]);
  return problem === undefined ? [line] : [line, lineOf(['', problem])];
}

async function printTables(admin: TableAdmin, isJson: boolean): Promise<void> {
  if (!isJson) printLines([lineOf(HEADING)]);
  for await (const table of admin.list()) {
    if (isJson) printJson(table);
    else printLines(linesOf(table));
  }
}

function describeErasure(count: number): string {
  if (count === 0) return 'No table holds that name. Give it as the list prints it.';
  return `The name is erased from ${counted(count, 'table')}.`;
}

export function tablesCommand(options: ServeOptions): Command {
  const tables = new Command('tables').description(
    'list, stop or delete online tables, or erase a name or chat',
  );

  function add(name: string, description: string): Command {
    return tables.command(name).description(description).addOption(databaseFlag());
  }

  async function withAdmin(flags: DatabaseFlag, work: (admin: TableAdmin) => Promise<void>): Promise<void> {
    const admin = await openTableAdmin(databaseOf(flags, options));
    await work(admin).finally(() => admin.close());
  }

  add('list', 'print every table, with its seats and any problem')
    .option('--json', 'print one object a line, with the whole id')
    .action((flags: DatabaseFlag & { readonly json?: boolean }) =>
      withAdmin(flags, (admin) => printTables(admin, flags.json ?? false)),
    );

  add('stop', 'end a table for good, and keep its moves')
    .argument('<table>', AN_ID)
    .option('--reason <text>', 'what its players are told', textFor(text('a sentence')))
    .action((table: string, flags: DatabaseFlag & { readonly reason?: string }) =>
      withAdmin(flags, async (admin) =>
        printLines([`Table ${await admin.stop(table, flags.reason)} is stopped.`]),
      ),
    );

  add('delete', 'delete a table and its moves')
    .argument('<table>', AN_ID)
    .action((table: string, flags: DatabaseFlag) =>
      withAdmin(flags, async (admin) => printLines([`Table ${await admin.delete(table)} is deleted.`])),
    );

  add('erase-name', 'replace a person’s name with “Player 2” or the like, and erase what they wrote')
    .argument('<name>', 'the name, as the list prints it', textFor(text('a name')))
    .option('--table <table>', 'at this table alone (default: at every table)')
    .action((name: string, flags: DatabaseFlag & { readonly table?: string }) =>
      withAdmin(flags, async (admin) =>
        printLines([describeErasure(await admin.eraseName(name, flags.table))]),
      ),
    );

  add('erase-chat', 'erase what people have written to each other')
    .option('--table <table>', 'at this table alone (default: at every table)')
    .action((flags: DatabaseFlag & { readonly table?: string }) =>
      withAdmin(flags, async (admin) =>
        printLines([`The chat is erased from ${counted(await admin.eraseChat(flags.table), 'table')}.`]),
      ),
    );

  return tables;
}
