// Compares the Node versions that a package admits with those that its locked dependencies accept.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import semver from 'semver';

/** Names each package in the lockfile of `folder` that refuses a Node version which its package.json admits. */
export function stricterPackages(folder) {
  const read = (name) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  const admitted = read('package.json').engines.node;
  const accepts = (range) => semver.subset(admitted, range);
  return Object.entries(read('package-lock.json').packages)
    .filter(([, { engines }]) => engines?.node && !accepts(engines.node))
    .map(([name, { engines }]) => `${name} needs ${engines.node}`);
}
