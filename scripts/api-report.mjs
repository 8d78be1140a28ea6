// Checks the built declarations against the reports in api/ and the reference in docs/api.md.
// With --update it rewrites both.
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { referencePage } from './api-reference.mjs';
import { PUBLIC_IMPORTS, root } from './package-layout.mjs';

// Each import is read from one copy and finds the others in a second, installed one, so that a type is reported once.
const output = join(root, '.cache/api');
const [subject, installed] = [join(output, 'subject'), join(output, 'node_modules/turnsmith')];
rmSync(output, { recursive: true, force: true });
for (const copy of [subject, installed])
  cpSync(join(root, 'dist/types'), join(copy, 'dist/types'), { recursive: true });
cpSync(join(root, 'package.json'), join(installed, 'package.json'));
writeFileSync(
  join(subject, 'package.json'),
  JSON.stringify({ name: 'subject', version: '0.0.0', type: 'module' }),
);

function extract({ specifier, bundle, types }) {
  const entry = join(subject, types);
  const compilerOptions = {
    module: 'nodenext',
    target: 'es2023',
    strict: true,
    skipLibCheck: true,
    types: [],
  };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(subject, 'package.json'),
    configObject: {
      projectFolder: subject,
      mainEntryPointFilePath: entry,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [entry] } },
      apiReport: {
        enabled: true,
        reportFileName: bundle,
        reportFolder: output,
        reportTempFolder: output,
        includeForgottenExports: true,
      },
      docModel: { enabled: true, apiJsonFilePath: join(output, `${bundle}.json`) },
      messages: {
        extractorMessageReporting: { default: { logLevel: 'none' } },
        compilerMessageReporting: { default: { logLevel: 'error' } },
      },
    },
  });
  const { succeeded } = Extractor.invoke(config, {
    localBuild: true,
    messageCallback: (message) => (message.handled = message.logLevel !== 'error'),
  });
  if (!succeeded) throw new Error(`The declarations of ${specifier} could not be read.`);
  const read = (name) => readFileSync(join(output, name), 'utf8');
  return {
    specifier,
    file: `api/${bundle}.api.md`,
    report: read(`${bundle}.api.md`).replace('"subject"', `"${specifier}"`),
    members: JSON.parse(read(`${bundle}.json`)).members[0].members,
  };
}

const entries = PUBLIC_IMPORTS.map(extract);
const problems = entries.flatMap(({ specifier, members }) =>
  members
    .filter(({ docComment }) => !docComment)
    .map(({ name }) => `${name} in ${specifier} has no doc comment.`),
);
for (const { file, report } of [...entries, { file: 'docs/api.md', report: referencePage(entries) }]) {
  const path = join(root, file);
  if (process.argv.includes('--update')) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, report);
  } else if (!existsSync(path) || readFileSync(path, 'utf8') !== report) {
    problems.push(`${file} does not match the build. If the change breaks no user, run npm run api:update.`);
  }
}
console.log(problems.join('\n') || `The API of ${entries.length} imports matches its reports.`);
process.exitCode = problems.length > 0 ? 1 : 0;
