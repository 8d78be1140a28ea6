import userEvent from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { renderGame, SCORE_A_POINT } from '../test-support/short-game.js';
import { useSounds } from './use-sounds.js';

function Sounds({ enabled }: { enabled: boolean }) {
  useSounds(enabled);
  return null;
}

function listen() {
  const heard = { contexts: 0, notes: 0 };
  const param = { setValueAtTime() {}, exponentialRampToValueAtTime() {} };
  const node = { frequency: param, gain: param, connect: () => node, start: () => heard.notes++, stop() {} };
  class Context {
    state = 'running';
    currentTime = 0;
    constructor() {
      heard.contexts++;
    }
    createOscillator = () => node;
    createGain = () => node;
    close = async () => heard.contexts--;
  }
  vi.stubGlobal('AudioContext', Context);
  return heard;
}

afterEach(() => void vi.unstubAllGlobals());

test('moves sound only after a gesture, and not once muted', async () => {
  const heard = listen();
  const table = renderGame(<Sounds enabled />);
  await table.play(SCORE_A_POINT[0]!);
  expect(heard).toEqual({ contexts: 0, notes: 0 });

  await userEvent.keyboard('a');
  await table.play(SCORE_A_POINT[1]!);
  expect(heard).toEqual({ contexts: 1, notes: 4 });

  table.rerender(<Sounds enabled={false} />);
  await userEvent.keyboard('a');
  await table.play(SCORE_A_POINT[2]!);
  expect(heard).toEqual({ contexts: 0, notes: 4 });
});

test('a burst of moves builds no backlog of sound', async () => {
  const heard = listen();
  const table = renderGame(<Sounds enabled />, ['You']);
  await userEvent.keyboard('a');
  await table.passToTheEnd();
  expect(heard.notes).toBe(11);
});

test('without Web Audio the game plays on', async () => {
  const table = renderGame(<Sounds enabled />);
  await userEvent.keyboard('a');
  await table.play(...SCORE_A_POINT);
  expect(table.view().players[0]!.score).toBe(1);
});
