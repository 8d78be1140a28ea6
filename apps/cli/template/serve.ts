import { parseArgs } from 'node:util';
import { serveApp } from 'turnsmith/server';
import { game } from './src/rules.js';

const bots = { module: new URL('./src/search.ts', import.meta.url), names: ['medium', 'easy', 'hard'] };
const text = { type: 'string' } as const;
try {
  const { host, port, database } = parseArgs({ options: { host: text, port: text, database: text } }).values;
  const where = { host, port: port === undefined ? undefined : Number(port), database };
  const { lines } = await serveApp({ name: 'my-game', app: 'dist', games: [{ game, bots }], ...where });
  console.log(lines.join('\n'));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
