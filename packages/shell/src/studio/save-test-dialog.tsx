import { messageOf } from '@turnsmith/core';
import { useState, type ReactNode } from 'react';
import { Dialog } from '../ui/dialog.js';
import { Problem } from '../ui/problem.js';
import type { DialogProps } from './dialog-props.js';
import { findExports, saveTest } from './project.js';
import { testSource } from './test-source.js';
import { setupOf, type WorkbenchStore } from './workbench-store.js';

interface Saved {
  readonly file: string;
  readonly source: string;
}

async function savePosition({ entry, state }: WorkbenchStore, name: string): Promise<Saved> {
  const { start, playthrough, at } = state.getState();
  const [steps, positions] = [playthrough.steps.slice(0, at), playthrough.positions.slice(0, at + 1)];
  const exports = await findExports(entry);
  const source = testSource(entry, exports, { name, setup: setupOf(entry, start), steps, positions });
  return { file: await saveTest(exports.game.file, name, source), source };
}

export function SaveTestDialog({ store, onClose }: DialogProps): ReactNode {
  const [saved, setSaved] = useState<Saved | 'saving' | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const save = (name: string): void => {
    setSaved('saving');
    savePosition(store, name).then(setSaved, (error: unknown) => {
      setSaved(null);
      setProblem(messageOf(error));
    });
  };
  return (
    <Dialog title="Save as test" onClose={onClose}>
      {saved && saved !== 'saving' ? (
        <div className="stack studio-form">
          <p role="status">
            Saved as <code>{saved.file}</code>, which <code>npm test</code> runs. Keep the checks that you
            mean.
          </p>
          <pre tabIndex={0}>{saved.source}</pre>
        </div>
      ) : (
        <form
          className="stack"
          onSubmit={(event) => {
            event.preventDefault();
            if (!saved) save((new FormData(event.currentTarget).get('name') as string).trim());
          }}
        >
          <p className="soft">
            The test plays the steps up to here, and checks the state and what can be done next.
          </p>
          <label className="field">
            What it shows
            <input className="input" name="name" required autoComplete="off" />
          </label>
          <Problem text={problem} />
          <button type="submit" className="button primary" aria-disabled={saved !== null}>
            Save
          </button>
        </form>
      )}
    </Dialog>
  );
}
