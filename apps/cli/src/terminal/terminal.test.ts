import { NEVER } from 'rxjs';
import { expect, test } from 'vitest';
import { fakeTerminal } from '../test-support/fake-terminal.js';
import { Canvas } from './canvas.js';
import { ACCENT } from './palette.js';
import { runOnTerminal } from './terminal.js';

/** Shows its size and the keys so far, and breaks on `!`. */
function start(env?: Record<string, string>) {
  const terminal = fakeTerminal(env);
  const keys: string[] = [];
  const ended = runOnTerminal(
    {
      changed$: NEVER,
      press: (key) => void keys.push(key),
      render(size) {
        if (keys.includes('!')) throw new Error('broken');
        const canvas = new Canvas(size);
        canvas.write(0, 0, `${size.width}x${size.height} ${keys.join(' ')}`, ACCENT);
        return canvas;
      },
    },
    terminal.host,
  );
  return { ...terminal, ended };
}

test('keys that arrive together are all told apart', async () => {
  const terminal = start();
  terminal.type('\u001b[A\u001bOD\r\t\u001b[Z\u007f Q?1\u001b');
  await terminal.shows('escape');
  expect(terminal.state.output).toContain('up left enter tab shift-tab backspace space q ? 1 escape');
});

test('a resize draws again', async () => {
  const { host, shows, state } = start();
  await shows('80x24');
  Object.assign(host.stdout, { columns: 100, rows: 30 }).emit('resize');
  await shows('100x30');
  expect(state.output).toContain('\u001b[30;1H');
});

test.each([
  [{}, true],
  [{ NO_COLOR: '' }, true],
  [{ NO_COLOR: '1' }, false],
])('with the environment %j, colour is %s', async (env, isColored) => {
  const terminal = start(env);
  await terminal.shows('80x24');
  expect(/\[[\d;]*m/.test(terminal.state.output)).toBe(isColored);
});

type Terminal = ReturnType<typeof start>;

test.each<[string, (terminal: Terminal) => unknown, number | string]>([
  ['Ctrl-C', ({ type }) => type('\u0003'), 130],
  ['SIGTERM', ({ host }) => host.emit('SIGTERM'), 143],
  ['the end of the input', ({ host }) => host.stdin.end(), 129],
  ['a fault in drawing', ({ type }) => type('!'), 'broken'],
  ['an uncaught error', ({ host }) => host.emit('uncaughtException', new Error('stray')), 'stray'],
])('%s restores the terminal', async (_, cause, result) => {
  const terminal = start();
  await terminal.shows('80x24');
  expect(terminal.state.isRaw).toBe(true);
  cause(terminal);
  expect(await terminal.ended.catch((error: Error) => error.message)).toBe(result);
  expect([terminal.afterwards(), terminal.host.eventNames()]).toEqual(['', []]);
});
