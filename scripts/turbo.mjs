// Runs turbo without telemetry, which only the environment can switch off for one project.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';

const turbo = createRequire(import.meta.url).resolve('turbo/bin/turbo');
const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1' };
const { status } = spawnSync(process.execPath, [turbo, ...process.argv.slice(2)], { env, stdio: 'inherit' });
process.exit(status ?? 1);
