import { runServerCommand } from 'turnsmith/server';
import { game } from './src/rules.js';

const bots = { module: new URL('./src/rules.ts', import.meta.url), names: ['medium', 'easy', 'hard'] };
await runServerCommand({ name: 'my-game', app: new URL('./dist', import.meta.url), games: [{ game, bots }] });
