// Writes the API reference page from the doc comments of the exports.
const TYPE_KINDS = new Set(['Interface', 'TypeAlias']);

function summaryOf({ docComment }) {
  const text = docComment.replace(/^\/\*\*|\*\/\s*$/g, '').replace(/^ *\* ?/gm, '');
  const [summary] = text.trim().split(/\n\s*\n|\n@/);
  return summary.replaceAll('\n', ' ').replaceAll('|', '\\|');
}

function nameOf({ kind, name, parameters }) {
  if (kind === 'Class') return `class ${name}`;
  if (kind !== 'Function') return name;
  // The extractor lists a destructured parameter twice: as its pattern, and under a made-up name.
  const list = parameters
    .filter(({ parameterName }) => !parameterName.startsWith('{'))
    .map(
      ({ parameterName, isOptional }) =>
        parameterName.replace(/^input\d*$/, '{ … }') + (isOptional ? '?' : ''),
    );
  return /^[A-Z][a-z]/.test(name) ? `<${name}>` : `${name}(${list.join(', ')})`;
}

function table(heading, members) {
  if (members.length === 0) return '';
  const rows = members.map((member) => `| \`${nameOf(member)}\` | ${summaryOf(member)} |\n`);
  return `\n| ${heading} | |\n| --- | --- |\n${rows.join('')}`;
}

export function referencePage(entries) {
  const sections = entries.map(({ specifier, file, members }) => {
    const values = members.filter(({ kind }) => !TYPE_KINDS.has(kind));
    const types = members.filter(({ kind }) => TYPE_KINDS.has(kind));
    return `\n## \`${specifier}\`\n\n[Full signatures](../${file})\n${table('Value', values)}${table('Type', types)}`;
  });
  const lead =
    'Every export, from its doc comment; your editor shows the members and examples. `npm run api:update` writes this page.';
  return `# API reference\n\n${lead}\n${sections.join('')}`;
}
