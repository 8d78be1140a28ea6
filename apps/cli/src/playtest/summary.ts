import { printable } from '@turnsmith/core';
import { aligned } from '../runner/aligned.js';
import type { Results } from './results.js';
import { methodOf, tableOf } from './tables.js';

const LINE = /\S.{0,95}(?=\s|$)|\S+/g;
const wrapped = (text: string): string[] => printable(text).match(LINE) ?? [];

/** The report for a terminal. */
export function summaryLines(results: Results): string[] {
  const answers = results.findings.flatMap(({ topic, question, verdict, answer }) => {
    const table = tableOf(results, topic)?.map((row) => row.map((cell) => printable(cell)));
    const lines = [...wrapped(answer), ...(table ? aligned(table).map((line) => `  ${line}`) : [])];
    return ['', verdict ? `${question} [${verdict}]` : question, ...lines.map((line) => `  ${line}`)];
  });
  return [...wrapped(`${results.module}: ${methodOf(results)}`), ...answers];
}
