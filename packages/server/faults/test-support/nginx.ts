import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { tempFolder, until } from '../../src/test-support/hosting.js';
import { makeCertificate } from './certificate.js';
import { freePort } from './postgres.js';

const MANUAL = new URL('../../../../docs/hosting.md', import.meta.url);

/** Runs nginx with the manual's configuration, in front of two ports. It listens on loopback, also without TLS. */
export async function startManualsNginx([first, second]: readonly number[]) {
  const [folder, { cert, key }] = [tempFolder(), makeCertificate()];
  const [port, securePort] = [await freePort(), await freePort()];
  const site = /```nginx\n([^`]+)```/
    .exec(readFileSync(MANUAL, 'utf8'))![1]!
    .replace(':4747', `:${first}`)
    .replace(':4748', `:${second}`)
    .replace('listen 443 ssl;', `listen 127.0.0.1:${securePort} ssl; listen 127.0.0.1:${port};`)
    .replace('/etc/ssl/turnsmith.pem', cert)
    .replace('/etc/ssl/turnsmith.key', key);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; events {}
    http { log_format status $status; access_log statuses.log status; ${temporary.join(' ')} ${site} }`,
  );
  // Under root, its workers run as another user.
  chmodSync(folder, 0o755);
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], { stdio: 'inherit' });
  await once(nginx, 'spawn');
  const ended = once(nginx, 'exit');
  onTestFinished(async () => {
    nginx.kill();
    await ended;
  });
  const url = `http://127.0.0.1:${port}/`;
  await until(() => fetch(url).catch(() => null));
  return {
    url,
    secureUrl: `https://127.0.0.1:${securePort}/`,
    ca: readFileSync(cert, 'utf8'),
    /** Each that it has answered with, to a request or a socket. */
    statuses: () => new Set(readFileSync(join(folder, 'statuses.log'), 'utf8').trim().split('\n')),
  };
}
