// Brings Turnsmith's own catalogs in line with its source. With --check it only says what is missing, unused or wrong.
// Usage: npm run messages -- [--check] [--drop-unused] [FOLDER...]
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import {
  addDerivedTexts,
  describeCatalog,
  EMPTY_CATALOG,
  messagesIn,
  readPo,
  sourcesIn,
  updateCatalog,
  writePo,
} from '@turnsmith/messages';

const LANGUAGES = ['de', 'es'];
const root = join(import.meta.dirname, '..');

/**
 * Each `locales` folder has a `sources.txt`: the files and folders whose words it holds, one a line and named from the
 * repository's root. A line that starts with `!` leaves one out.
 */
function findFolders(): string[] {
  const listed = execFileSync(
    'git',
    ['ls-files', '--cached', '--others', '--exclude-standard', '*/sources.txt'],
    { cwd: root, encoding: 'utf8' },
  );
  return listed.split('\n').filter(Boolean).map(dirname);
}

function sourcesOf(folder: string): string[] {
  const lines = readFileSync(join(root, folder, 'sources.txt'), 'utf8')
    .split('\n')
    .filter(Boolean);
  const filesOf = (some: readonly string[]): string[] =>
    some.flatMap((line) => sourcesIn(join(root, line.replace('!', ''))));
  const leftOut = new Set(filesOf(lines.filter((line) => line.startsWith('!'))));
  return filesOf(lines.filter((line) => !line.startsWith('!'))).filter((file) => !leftOut.has(file));
}

const { values: flags, positionals } = parseArgs({
  options: { check: { type: 'boolean' }, 'drop-unused': { type: 'boolean' } },
  allowPositionals: true,
});

const problems: string[] = [];
for (const folder of positionals.length > 0 ? positionals : findFolders()) {
  const sources = sourcesOf(folder);
  const messages = messagesIn(root, sources);
  await addDerivedTexts(messages, root, sources, () => import('vite'));
  problems.push(...messages.faults);
  for (const language of LANGUAGES) {
    const file = join(root, folder, `${language}.po`);
    const before = existsSync(file) ? readFileSync(file, 'utf8') : undefined;
    const updated = updateCatalog(before ? readPo(before) : EMPTY_CATALOG, messages);
    const kept = flags['drop-unused']
      ? { ...updated, unused: [], catalog: { ...updated.catalog, unused: [] } }
      : updated;
    const after = writePo(language, kept.catalog);
    const lines = describeCatalog(kept);
    if (!flags.check) writeFileSync(file, after);
    else if (after !== before) lines.push('is out of date. Run “npm run messages”.');
    problems.push(...lines.map((line) => `${folder}/${language}.po ${line}`));
  }
}
for (const problem of problems) console.log(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
