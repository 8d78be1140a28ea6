// A project's server file, for the ladder. Its app is in the folder that APP names.
import { ladder } from '@turnsmith/core/test-support/ladder';
import { runServerCommand } from '../index.js';

await runServerCommand({ name: 'Ladder', app: process.env.APP!, games: [ladder] });
