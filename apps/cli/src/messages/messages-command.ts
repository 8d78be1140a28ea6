import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { printLines } from '@turnsmith/command-line';
import { counted, InputError, printable } from '@turnsmith/core';
import type { Messages, PoFile } from '@turnsmith/messages';
import { Command, InvalidArgumentError } from 'commander';
import { readUserFile } from '../program/read-file.js';

type Tools = typeof import('@turnsmith/messages');

interface Flags {
  readonly add: readonly string[];
  readonly locales: string;
  readonly check?: boolean;
}

function addLanguage(written: string, others: readonly string[]): readonly string[] {
  const tag = written.replaceAll('_', '-');
  if (!/^[a-z]{2,3}(-[a-z\d]{2,8})*$/i.test(tag))
    throw new InvalidArgumentError('Give a language’s tag, such as fr or pt-BR.');
  return [...others, ...Intl.getCanonicalLocales(tag)];
}

function languagesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith('.po')).map((name) => basename(name, '.po'));
}

/** What Turnsmith says in any app, and the languages in which it can say that itself. */
function frameworkOf({ readPo }: Tools, packageFolder: URL): { texts: string[]; languages: string[] } {
  const folder = fileURLToPath(new URL('dist/locales', packageFolder));
  const { entries } = readPo(readFileSync(join(folder, 'turnsmith.pot')));
  const languages = readdirSync(folder).filter((name) => !name.includes('.'));
  return { texts: entries.map(({ text }) => text), languages };
}

/** The project's own, which knows how to load its styles and pictures. */
async function loadVite(): Promise<typeof import('vite')> {
  try {
    const file = createRequire(resolve('package.json')).resolve('vite');
    return (await import(/* @vite-ignore */ pathToFileURL(file).href)) as typeof import('vite');
  } catch {
    throw new InputError(
      'no-vite',
      'Reading a table’s labels needs Vite. Run “npm install” in the project first.',
    );
  }
}

async function readSources(tools: Tools, paths: readonly string[]): Promise<Messages> {
  const missing = paths.find((path) => !existsSync(path));
  if (missing)
    throw new InputError(
      'no-source',
      `There is no “${missing}”. Run this in your project’s folder, or name its sources.`,
    );
  const files = paths.flatMap(tools.sourcesIn);
  const messages = tools.messagesIn('.', files);
  await tools.addDerivedTexts(messages, '.', files, loadVite);
  return messages;
}

async function run(paths: readonly string[], flags: Flags, packageFolder: URL): Promise<void> {
  // Its parser is large, and no other command needs it.
  const tools = await import('@turnsmith/messages');
  const messages = await readSources(tools, paths);
  const framework = frameworkOf(tools, packageFolder);
  const languages = [...new Set([...languagesIn(flags.locales), ...flags.add])];
  const lines = [...messages.faults];
  let problems = lines.length;
  for (const language of languages) {
    const file = join(flags.locales, `${language}.po`);
    const old: PoFile = existsSync(file) ? await readUserFile(file, tools.readPo) : tools.EMPTY_CATALOG;
    const wanted = { places: new Map(messages.places), faults: [] };
    if (!framework.languages.includes(language.split(/[-_]/)[0]!))
      tools.addTexts(wanted, 'turnsmith', framework.texts);
    const updated = tools.updateCatalog(old, wanted, (text) => framework.texts.includes(text));
    if (!flags.check) {
      mkdirSync(flags.locales, { recursive: true });
      writeFileSync(file, tools.writePo(language, updated.catalog));
    }
    const { catalog, missing, unused, wrong } = updated;
    const counts = `${missing.length} missing, ${unused.length} unused, ${wrong.length} wrong`;
    lines.push(`${file}: ${counted(catalog.entries.length, 'message')}, ${counts}`);
    lines.push(...tools.describeCatalog(updated).map((line) => `  ${line}`));
    problems += missing.length + unused.length + wrong.length;
  }
  if (languages.length === 0)
    lines.push(
      `The source has ${counted(messages.places.size, 'message')}, and no catalog. Start one with --add de.`,
    );
  printLines(lines.map(printable));
  if (flags.check && problems > 0)
    throw new InputError('catalogs', `${counted(problems, 'thing is', 'things are')} left to do.`);
}

export function messagesCommand(packageFolder: URL): Command {
  return new Command('messages')
    .description('bring a project’s translations in line with its source, and say what is left to do')
    .argument('[sources...]', 'the files and folders to read (default: src)')
    .option('--add <language>', 'start a catalog, such as de or pt-BR; may be repeated', addLanguage, [])
    .option('--locales <folder>', 'where the catalogs are', 'src/locales')
    .option('--check', 'write nothing, and fail if a message is missing, unused or wrong')
    .action((paths: string[], flags: Flags) => run(paths.length > 0 ? paths : ['src'], flags, packageFolder));
}
