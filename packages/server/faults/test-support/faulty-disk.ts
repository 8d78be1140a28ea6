import { execFileSync } from 'node:child_process';
import { rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export type DiskFault = 'full' | 'write-error' | 'sync-error';

/** A process that is started with `env` meets the fault at each of the database's files. It needs a C compiler. */
export function faultyDisk(database: string) {
  const [library, faultSwitch] = [
    join(dirname(database), 'faulty-disk.so'),
    join(dirname(database), 'fault'),
  ];
  execFileSync('cc', [
    '-shared',
    '-fPIC',
    '-o',
    library,
    fileURLToPath(new URL('faulty-disk.c', import.meta.url)),
  ]);
  return {
    env: { LD_PRELOAD: library, FAULTY_PATH: database, FAULTY_SWITCH: faultSwitch },
    fail: (fault: DiskFault) => symlinkSync(fault, faultSwitch),
    mend: () => rmSync(faultSwitch),
  };
}
