import { messageOf } from '@turnsmith/core';
import { useState, type ReactNode } from 'react';
import { seatCounts } from '../games/seats.js';
import { OptionFields } from '../setup/option-fields.js';
import { readForm } from '../setup/setup-form.js';
import { Dialog } from '../ui/dialog.js';
import { Problem } from '../ui/problem.js';
import { Segments } from '../ui/segments.js';
import type { DialogProps } from './dialog-props.js';
import { EMPTY_TIMELINE } from './timeline.js';
import { setupOf } from './workbench-store.js';

export function NewGameDialog({ store, onClose }: DialogProps): ReactNode {
  const { entry } = store;
  const { start: last, timeline } = store.state.getState();
  const [form, setForm] = useState(() => readForm(entry, last));
  const [problem, setProblem] = useState<string | null>(null);
  const counts = seatCounts(entry);

  const begin = (seed: number): void => {
    const start = { players: form.players, options: form.options, seed };
    try {
      setupOf(entry, start);
      store.change({ start, timeline: EMPTY_TIMELINE });
      onClose();
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  return (
    <Dialog title="New game" onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          begin(Number(new FormData(event.currentTarget).get('seed')));
        }}
      >
        {counts.length > 1 && (
          <Segments<string>
            legend="Players"
            options={Object.fromEntries(counts.map((count) => [count, String(count)]))}
            value={String(form.players)}
            onChange={(players) => setForm({ ...form, players: Number(players) })}
          />
        )}
        <OptionFields entry={entry} form={form} onChange={(options) => setForm({ ...form, options })} />
        <label className="toggle">
          Seed
          <input className="input" name="seed" type="number" min={0} required defaultValue={last.seed + 1} />
        </label>
        {timeline.branches.some((steps) => steps.length > 0) && (
          <p className="soft">This clears the timeline. To keep a position, save it as a test first.</p>
        )}
        <Problem text={problem} />
        <button type="submit" className="button primary">
          Start
        </button>
      </form>
    </Dialog>
  );
}
