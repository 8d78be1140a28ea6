import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Command } from 'commander';
import { onTestFinished, vi } from 'vitest';
import { runProgram } from '../program/program.js';

/** Runs `turnsmith ARGS` with this one command installed, and gives what a shell would see. */
export async function runCommand(command: Command, ...args: string[]) {
  const printed = { stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text) => {
      printed[name] += String(text);
      return true;
    }),
  );
  try {
    const status = await runProgram(args, [command]);
    return { status, ...printed };
  } finally {
    for (const spy of spies) spy.mockRestore();
    process.exitCode = undefined;
  }
}

/** An empty folder that is removed after the test. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'turnsmith-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function tempFile(content: string | Uint8Array, name = 'file') {
  const path = join(tempFolder(), name);
  writeFileSync(path, content);
  return path;
}
