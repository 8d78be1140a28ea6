import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { tempFolder } from '../../src/test-support/hosting.js';

/** The files of a self-signed certificate for 127.0.0.1. */
export function makeCertificate() {
  const folder = tempFolder();
  const files = { cert: join(folder, 'cert.pem'), key: join(folder, 'key.pem') };
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-out', files.cert, '-keyout', files.key], {
    stdio: 'pipe',
  });
  return files;
}
