import type { Game, SetupOf } from '@turnsmith/core';
import type { ComponentType } from 'react';

export type OptionValue = string | number | boolean;

/** One option of a game: a control on the setup screen, and a name in a start link. Its default gives its kind. */
export type GameOption = {
  readonly label: string;
  /** A line of help under the label. */
  readonly detail?: string;
  /** The numbers of players that it is for. Default: all. */
  readonly players?: readonly number[];
} & (
  | { readonly default: string; /** Labels by value. */ readonly choices: Readonly<Record<string, string>> }
  | { readonly default: number }
  | {
      readonly default: boolean;
      /** The numbers of players that cannot play without it. For them it is on, and cannot be switched off. */
      readonly requiredFor?: readonly number[];
    }
);

/** What was chosen on the setup screen, in a link, or by a rematch. */
export interface SetupChoices<G extends Game = Game> {
  readonly players: number;
  /** New for each game, unless a link gives it. */
  readonly seed: number;
  /** Every option by name. One that is not for this number of players has its default. */
  readonly options: Readonly<Record<string, OptionValue>>;
  /** The value of `SetupPanel`, or what `startGame` was given. It has been in storage, so check it. */
  readonly extra?: unknown;
  /** In a rematch, the last game's setup as its record holds it. */
  readonly last?: SetupOf<G>;
}

/** Props of a game's own part of the setup screen. */
export interface SetupPanelProps {
  /** `undefined` at first. It is remembered as JSON, for the next setup and for a rematch. */
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

/** From this the shell makes a game's setup screen, its start links and its rematch. */
export interface SetupDescription<G extends Game = Game> {
  /** How many can play. `usual` is the number of Quick play. Default: `min`. */
  readonly players: { readonly min: number; readonly max: number; readonly usual?: number };
  /** Labels by name, such as `{ easy: 'Easy bot' }`. The first fills the seats of Quick play. */
  readonly bots?: Readonly<Record<string, string>>;
  readonly options?: Readonly<Record<string, GameOption>>;
  /** A panel beside the form, for what is no simple option, such as a deck. It may be `lazy`. */
  readonly SetupPanel?: ComponentType<SetupPanelProps>;
  /** Such as “Own deck”. An online table shows these words if the value of `SetupPanel` is set. */
  readonly extraLabel?: string;
  /** The argument of the game's `setup`. It may throw an `InputError`. Default: `{ players, seed, ...options }`. */
  setupOf?(this: void, choices: SetupChoices<G>): SetupOf<G>;
}
