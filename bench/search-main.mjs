// `npm run bench:search -- [PART [GAMES [ITERATIONS]]]`: all of the search bot's targets, or one.
import { QUICK_KIT, SLOW_KIT } from './kit.mjs';
import { QUICK, SLOW } from './search.mjs';

const parts = { ...QUICK, ...QUICK_KIT, ...SLOW, ...SLOW_KIT };
const [name, ...sizes] = process.argv.slice(2);
if (name !== undefined && !Object.hasOwn(parts, name))
  throw new Error(`There is no part "${name}". Give one of ${Object.keys(parts).join(', ')}.`);
for (const part of name ? [parts[name]] : Object.values(parts)) await part(...sizes.map(Number));
