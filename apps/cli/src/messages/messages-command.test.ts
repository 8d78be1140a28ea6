import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { runCommand, tempFolder } from '../test-support/run-command.js';
import { messagesCommand } from './messages-command.js';

/** A project with one source file, beside a Turnsmith that says "Undo" and knows German. */
function project(source: string) {
  const folder = tempFolder();
  mkdirSync(join(folder, 'dist/locales/de'), { recursive: true });
  writeFileSync(join(folder, 'dist/locales/turnsmith.pot'), 'msgid "Undo"\nmsgstr ""\n');
  const [rules, locales] = [join(folder, 'rules.ts'), join(folder, 'locales')];
  writeFileSync(rules, source);
  const run = (...args: string[]) =>
    runCommand(
      messagesCommand(pathToFileURL(`${folder}/`)),
      'messages',
      rules,
      '--locales',
      locales,
      ...args,
    );
  return { run, rules, catalog: (language: string) => join(locales, `${language}.po`) };
}

test('a catalog is started, checked, and keeps up with its source', async () => {
  const { run, rules, catalog } = project("refuse('poor', phrase('Pay {cost}.', { cost }));");
  expect(await run()).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('1 message, and no catalog'),
  });
  expect(await run('--add', 'de')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('missing: "Pay {cost}."'),
  });
  expect((await run('--check')).status).toBe(1);

  const started = readFileSync(catalog('de'), 'utf8');
  const translateAs = (words: string) =>
    writeFileSync(catalog('de'), started.replace(/msgstr ""\n$/, `msgstr "${words}"\n`));
  translateAs('Zahle {Kosten}.');
  expect(await run('--check')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('The English has no {Kosten}'),
  });
  translateAs('Zahle {cost}.');
  expect(await run('--check')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('0 missing, 0 unused, 0 wrong'),
  });

  writeFileSync(rules, '');
  expect((await run()).stdout).toContain('unused: "Pay {cost}."');
  expect(readFileSync(catalog('de'), 'utf8')).toContain('#~ msgstr "Zahle {cost}."');
});

test('a language that Turnsmith lacks gets its words too', async () => {
  const { run, catalog } = project("t('Hand')");
  await run('--add', 'de-at', '--add', 'pt_br');
  expect(['de-AT', 'pt-BR'].map((tag) => readFileSync(catalog(tag), 'utf8').includes('"Undo"'))).toEqual([
    false,
    true,
  ]);
});

test('a broken catalog is named, and left as it is', async () => {
  const { run, catalog } = project("t('Hand')");
  await run('--add', 'de');
  const broken = 'msgid "Hand"\nmsgstr "Die "Hand""\n';
  writeFileSync(catalog('de'), broken);
  expect(await run()).toMatchObject({ status: 1, stderr: expect.stringMatching(/de\.po: .*line 2/) });
  expect(readFileSync(catalog('de'), 'utf8')).toBe(broken);
  expect((await run('--add', '../x')).stderr).toContain('language’s tag');
});
