import { EventEmitter } from 'node:events';
import { PassThrough } from 'node:stream';
import { expect, vi } from 'vitest';
import type { TerminalHost } from '../terminal/terminal.js';

/** Stands in for `process` on a terminal of 80 by 24, and keeps all that is written to it. */
export function fakeTerminal(env: Record<string, string> = { NO_COLOR: '1' }) {
  const state = { output: '', isRaw: false };
  const stdin = Object.assign(new PassThrough(), {
    isTTY: true,
    setRawMode: (raw: boolean) => (state.isRaw = raw),
  });
  const write = (text: string) => (state.output += text);
  const stdout = Object.assign(new EventEmitter(), { isTTY: true, columns: 80, rows: 24, write });
  const host = Object.assign(new EventEmitter(), { stdin, stdout, env });
  return {
    host: host as unknown as TerminalHost,
    state,
    type: (text: string) => void stdin.write(text),
    shows: (text: string) =>
      vi.waitFor(() => expect(state.output).toContain(text), { timeout: 30_000, interval: 5 }),
    /** What the user sees back on the shell's screen, or `undefined` if the terminal was not restored. */
    afterwards: () => (state.isRaw ? undefined : state.output.split('\u001b[?7h\u001b[?25h\u001b[?1049l')[1]),
  };
}
