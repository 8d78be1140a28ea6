import { useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { IconButton } from '../ui/icon-button.js';
import { briefText } from './json-text.js';
import {
  branchAt,
  deleteBranch,
  isMove,
  sharedLength,
  showBranch,
  type Step,
  type Timeline,
} from './timeline.js';
import { isAtEnd } from './use-bots.js';
import { nameOfSeat, type WorkbenchStore } from './workbench-store.js';

interface PanelProps {
  readonly store: WorkbenchStore;
}

export function describeStep(step: Step): string {
  if (isMove(step)) return `${nameOfSeat(step.seat)}: ${briefText(step.move)}`;
  return `Edit of ${Object.keys(step.edit).join(', ')}`;
}

/** By the step at which it leaves the earlier branches. */
function nameOfBranch({ branches }: Timeline, branch: number): string {
  const steps = branches[branch]!;
  if (branch === 0) return 'Branch 1';
  const fork = Math.max(...branches.slice(0, branch).map((earlier) => sharedLength(steps, earlier)));
  return `Branch ${branch + 1}, from step ${fork + 1}${steps[fork] ? ` (${describeStep(steps[fork])})` : ''}`;
}

function Branches({ store }: PanelProps): ReactNode {
  const timeline = useStore(store.state, (state) => state.timeline);
  if (timeline.branches.length === 1) return null;
  return (
    <>
      <select
        className="input"
        aria-label="Branch"
        value={timeline.branch}
        onChange={({ target }) => store.change({ timeline: showBranch(timeline, Number(target.value)) })}
      >
        {timeline.branches.map((_steps, branch) => (
          <option key={branch} value={branch}>
            {nameOfBranch(timeline, branch)}
          </option>
        ))}
      </select>
      <IconButton
        icon="trash"
        label="Delete this branch"
        onClick={() =>
          confirm(`Delete branch ${timeline.branch + 1}?`) &&
          store.change({ timeline: deleteBranch(timeline) })
        }
      />
    </>
  );
}

function Steps({ store }: PanelProps): ReactNode {
  const { at, start, playthrough } = useStore(store.state);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [box, row] = [list.current!, list.current!.children[at] as HTMLElement];
    // `scrollIntoView` would move the page too.
    box.scrollTop = row.offsetTop - (box.clientHeight - row.offsetHeight) / 2;
  }, [at]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: Infinity }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    store.seek(to);
  };
  const rows = [`Start, with seed ${start.seed}`, ...playthrough.steps.map(describeStep)];
  return (
    <div
      ref={list}
      className="studio-steps"
      role="listbox"
      aria-label="Steps"
      aria-activedescendant={`studio-step-${at}`}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      {rows.map((text, index) => (
        <div
          key={index}
          id={`studio-step-${index}`}
          role="option"
          aria-selected={index === at}
          aria-disabled={index >= playthrough.positions.length}
          onClick={() => store.seek(index)}
        >
          <span>{index}</span> {text}
        </div>
      ))}
    </div>
  );
}

export function TimelinePanel({ store }: PanelProps): ReactNode {
  const state = useStore(store.state);
  const { at, timeline, playthrough, areBotsPaused } = state;
  const last = playthrough.positions.length - 1;
  const hasBots = state.bots.slice(0, state.start.players).some(Boolean);
  return (
    <section className="studio-panel" aria-label="Timeline">
      <div className="studio-panel-head">
        <IconButton icon="first" label="To the start" off={at === 0} onClick={() => store.seek(0)} />
        <IconButton icon="previous" label="Step back" off={at === 0} onClick={() => store.seek(at - 1)} />
        <IconButton icon="next" label="Step forward" off={at === last} onClick={() => store.seek(at + 1)} />
        <IconButton icon="last" label="To the end" off={at === last} onClick={() => store.seek(last)} />
        {hasBots && isAtEnd(state) && (
          <button
            type="button"
            className="button"
            onClick={() => store.change({ areBotsPaused: !areBotsPaused })}
          >
            {areBotsPaused ? 'Let bots play' : 'Pause bots'}
          </button>
        )}
        {!isAtEnd(state) && (
          <button
            type="button"
            className="button"
            title="Bots wait in the middle of a branch, and play on in a new one."
            onClick={() => store.change({ timeline: branchAt(timeline, at) })}
          >
            Branch here
          </button>
        )}
        <Branches store={store} />
      </div>
      <Steps store={store} />
    </section>
  );
}
