import { messageOf, parseJson } from '@turnsmith/core';
import { useState, type ReactNode } from 'react';
import { Dialog } from '../ui/dialog.js';
import { Problem } from '../ui/problem.js';
import type { DialogProps } from './dialog-props.js';
import { partText } from './json-text.js';
import { partsOf, playStep } from './positions.js';
import type { EditStep } from './timeline.js';

/** The parts whose text now says something else. Throws, with the part's name, if one is no JSON. */
function changesIn(form: FormData, parts: EditStep['edit']): EditStep['edit'] {
  const typed = Object.keys(parts).map((name): [string, unknown] => {
    try {
      return [name, parseJson(form.get(name) as string)];
    } catch (error) {
      throw new Error(`"${name}" is no JSON. ${messageOf(error).replaceAll('the file', 'the text')}`, {
        cause: error,
      });
    }
  });
  return Object.fromEntries(
    typed.filter(([name, part]) => JSON.stringify(part) !== JSON.stringify(parts[name])),
  );
}

/** Changes what the zones hold, as a step of the timeline. */
export function EditDialog({ store, onClose }: DialogProps): ReactNode {
  const { game } = store.entry;
  const { playthrough, at } = store.state.getState();
  const position = playthrough.positions[at]!;
  const parts = Object.fromEntries(
    Object.entries(partsOf(game, position.state)).filter(([, part]) => part !== undefined),
  );
  const [problem, setProblem] = useState<string | null>(null);

  const apply = (form: FormData): void => {
    try {
      const step = { edit: changesIn(form, parts) };
      playStep(game, position, step);
      if (Object.keys(step.edit).length > 0) store.add(step);
      onClose();
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  return (
    <Dialog title="Edit position" onClose={onClose}>
      <form
        className="stack studio-form"
        onSubmit={(event) => {
          event.preventDefault();
          apply(new FormData(event.currentTarget));
        }}
      >
        <div className="studio-parts">
          {Object.entries(parts).map(([name, part]) => (
            <label key={name}>
              <span>{name}</span>
              <textarea className="input" name={name} defaultValue={partText(part)} spellCheck={false} />
            </label>
          ))}
        </div>
        <Problem text={problem} />
        <button type="submit" className="button primary">
          Apply
        </button>
      </form>
    </Dialog>
  );
}
