import { join } from 'node:path';
import { setImmediate as nextTask } from 'node:timers/promises';
import type { ActionConstructors } from '@turnsmith/core';
import { onTestFinished } from 'vitest';
import { GameWindow, type GameScreen } from '../play/game-window.js';
import { SaveFile } from '../play/save-file.js';
import { tempFolder } from './run-command.js';

export const tempSave = () => SaveFile.named(join(tempFolder(), 'game.json'));

/** Plays a screen by keys alone, with no terminal, and reads it without colour. */
export async function keyboardOf<C extends ActionConstructors>(
  game: GameScreen<C>,
  size = { width: 80, height: 24 },
) {
  const window = new GameWindow(game);
  const { running } = game;
  const isOver = () => running.session.state.request === null;
  const failures: unknown[] = [];
  const watch = window.changed$.subscribe({ error: (error) => failures.push(error) });
  const settle = async () => {
    do await nextTask();
    while (!running.isInteractive && !isOver() && !watch.closed);
    if (failures.length > 0) throw failures[0];
  };
  onTestFinished(() => running.close());
  running.start();
  await settle();
  return {
    window,
    running,
    size,
    isOver,
    settle,
    hasQuit: () => watch.closed,
    moves: () => running.session.record.moves,
    text: () => window.render(size).toLines(false).join('\n'),
    /** Presses keys, given with spaces between them, each when the person is asked again. */
    async press(keys: string) {
      for (const key of keys.split(' ')) {
        window.press(key, size);
        await settle();
      }
    },
  };
}
