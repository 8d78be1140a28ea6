import type { Finding } from '@turnsmith/search/playtest';
import { chartOf } from './charts.js';
import { methodOf, tableOf, type Results, type Rows } from './results.js';

const STYLE = `
:root { color-scheme: light dark; --paper: #f6f3ec; --card: #fff; --ink: #22262b; --soft: #59616b; --line: #ddd8cc;
  --bar: #9fbfd3; --signal: #f0b254; --fault: #f3a79d; }
@media (prefers-color-scheme: dark) { :root { --paper: #16191d; --card: #20252b; --ink: #eceef0; --soft: #a8b0ba;
  --line: #3a414a; --bar: #46708c; --signal: #96600f; --fault: #a03c30; } }
body { max-width: 1000px; margin: auto; padding: 24px 12px; background: var(--paper); color: var(--ink);
  font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: clamp(1.2rem, 5vw, 1.7rem); line-height: 1.2; }
h2 { margin: 0; font-size: 1.1rem; line-height: 1.4; }
p { margin: 8px 0 0; }
header p, footer, th { color: var(--soft); }
footer { font-size: 0.9rem; }
main { display: grid; gap: 12px; margin: 20px 0; }
section { display: flex; flex-wrap: wrap; align-items: start; gap: 12px 32px; min-width: 0; padding: 18px;
  border: 1px solid var(--line); border-radius: 12px; background: var(--card); break-inside: avoid; }
section > * { flex: 1 1 380px; min-width: 0; }
section svg { display: block; width: 100%; max-width: 480px; height: auto; overflow: visible; }
.verdict { display: inline-block; padding: 0 9px; border-radius: 99px; background: var(--line); font-size: 0.8rem; line-height: 1.7; vertical-align: 1px; }
.significant { background: var(--signal); }
.fault { background: var(--fault); }
.figures { margin-top: 12px; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 0.85rem; font-variant-numeric: tabular-nums; }
th, td { padding: 4px 0 4px 12px; border-bottom: 1px solid var(--line); text-align: right; overflow-wrap: normal; }
tr > :first-child { padding-left: 0; text-align: left; }
`;

const KEY =
  'A line through a bar is its 95% interval, and a dashed mark is what luck alone would give. A finding is significant, ' +
  'and its bar orange, if luck would produce it in fewer than one playtest of twenty. Noise does not prove that there is ' +
  'no effect. These are the games of bots, and people may play otherwise. Seats count from 0.';

const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** A cell breaks before its interval, and nowhere else. */
const unbroken = (cell: string): string => (/\d/.test(cell) ? cell.replace(/ (?!\()/g, '\u00a0') : cell);

function tableHtml(rows: Rows): string {
  const lines = rows.map((row, index) => {
    const tag = index === 0 ? 'th' : 'td';
    return `<tr>${row.map((cell) => `<${tag}>${escaped(unbroken(cell))}</${tag}>`).join('')}</tr>`;
  });
  return `<div class="figures" tabindex="0"><table>${lines.join('')}</table></div>`;
}

function sectionOf(results: Results, { topic, question, verdict, answer }: Finding): string {
  const badge = verdict ? ` <span class="verdict ${verdict}">${verdict}</span>` : '';
  const [table, chart] = [tableOf(results, topic), chartOf(results, topic)];
  const words = `<h2>${question}${badge}</h2><p>${escaped(answer)}</p>${table ? tableHtml(table) : ''}`;
  return `<section><div>${words}</div>${chart && `<div>${chart}</div>`}</section>`;
}

/** The report as one page, which needs no script and no other file. */
export function pageOf(results: Results): string {
  const title = escaped(`Playtest of ${results.module}`);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}</style>
<header><h1>${title}</h1><p>${methodOf(results)}</p></header>
<main>
${results.findings.map((finding) => sectionOf(results, finding)).join('\n')}
</main>
<footer>${KEY}</footer>
</html>
`;
}
