import type { SeatInfo } from '@turnsmith/core';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { idOf, type GameEntry } from '../games/game-entry.js';
import type { Memory } from '../settings/memory.js';
import { gameOf, readForm } from '../setup/setup-form.js';
import { botsOf } from './bots.js';
import type { Line, LineSource } from './line.js';
import { playSteps, type Playthrough } from './positions.js';
import { follow, readTimeline, stepsOf, type Step, type Timeline } from './timeline.js';

/** What a game is started with. Its setup is made anew from these, so that it follows the entry's options. */
export interface Start {
  readonly players: number;
  readonly options: Readonly<Record<string, unknown>>;
  readonly seed: number;
}

/** What outlasts a reload. */
export interface Kept {
  readonly start: Start;
  readonly timeline: Timeline;
  /** By seat: a bot's name, or `null` where the developer plays. */
  readonly bots: readonly (string | null)[];
  readonly areBotsPaused: boolean;
}

export interface WorkbenchState extends Kept {
  readonly playthrough: Playthrough;
  /** The timeline's `at`, or less if a step before that cannot be played. The timeline waits for the rules to allow it again. */
  readonly at: number;
  /** What the rules or a bot threw at this position. */
  readonly failure: string | null;
}

export const nameOfSeat = (seat: number): string => `Player ${seat + 1}`;

/** Throws an `InputError` if the entry or the game refuses it. */
export function setupOf(entry: GameEntry, { seed, ...form }: Start): unknown {
  return gameOf(entry, readForm(entry, form), seed).setup;
}

function readKept(entry: GameEntry, stored: unknown): Kept {
  const { start, timeline, bots, areBotsPaused } = Object(stored) as Partial<Kept>;
  const { players, options } = readForm(entry, start);
  return {
    start: { players, options, seed: start?.seed ?? 1 },
    timeline: readTimeline(timeline),
    bots: Array.from(bots ?? [], (name) => (name && Object.hasOwn(botsOf(entry), name) ? name : null)),
    areBotsPaused: areBotsPaused === true,
  };
}

/** One game in the studio. It plays the kept steps again as the page loads, which is how a saved rule keeps the position. */
export class WorkbenchStore {
  readonly entry: GameEntry;
  readonly state: StoreApi<WorkbenchState>;
  readonly lineSource: LineSource = {
    read: () => JSON.stringify(this.#line()),
    subscribe: (onChange) => this.state.subscribe(onChange),
    report: (steps) => this.#follow(JSON.parse(steps) as Step[]),
    fail: (failure) => this.state.setState({ failure }),
  };
  readonly #keep: (kept: Kept) => void;

  /** Each tab has a timeline of its own, and a new tab starts with the one that changed last. */
  constructor(entry: GameEntry, memories: { readonly tab: Memory; readonly browser: Memory }) {
    const key = `studio:${idOf(entry)}`;
    const kept = readKept(entry, memories.tab.get(key) ?? memories.browser.get(key));
    this.entry = entry;
    this.state = createStore(() => this.#stateOf(kept));
    this.#keep = (changed) => Object.values(memories).forEach((memory) => memory.set(key, changed));
    memories.tab.set(key, kept);
  }

  change(changes: Partial<Kept>): void {
    const { start, timeline, bots, areBotsPaused, playthrough } = this.state.getState();
    const kept = { start, timeline, bots, areBotsPaused, ...changes };
    this.#keep(kept);
    this.state.setState(this.#stateOf(kept, changes.start ? undefined : playthrough));
  }

  seek(at: number): void {
    const { timeline, playthrough } = this.state.getState();
    this.change({
      timeline: { ...timeline, at: Math.max(0, Math.min(at, playthrough.positions.length - 1)) },
    });
  }

  /** Adds a step after the position that is shown. */
  add(step: Step): void {
    const { playthrough, at } = this.state.getState();
    this.#follow([...playthrough.steps.slice(0, at), step]);
  }

  #follow(path: readonly Step[]): void {
    this.change({ timeline: follow(this.state.getState().timeline, path) });
  }

  #stateOf(kept: Kept, earlier?: Playthrough): WorkbenchState {
    const { entry } = this;
    const playthrough = playSteps(
      entry.game,
      () => setupOf(entry, kept.start),
      stepsOf(kept.timeline),
      earlier,
    );
    return {
      ...kept,
      playthrough,
      at: Math.min(kept.timeline.at, playthrough.positions.length - 1),
      failure: null,
    };
  }

  #line(): Line | null {
    const { start, bots, playthrough, at } = this.state.getState();
    if (at < 0) return null;
    const seats = Array.from({ length: start.players }, (_, seat): SeatInfo => ({
      name: nameOfSeat(seat),
      bot: bots[seat] ?? undefined,
    }));
    return { setup: setupOf(this.entry, start), seats, steps: playthrough.steps.slice(0, at) };
  }
}
