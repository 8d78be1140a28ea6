import type { Outcome } from '@turnsmith/core';
import type { Cell, Direction } from '../cells/cell.js';

/** The options of `delve.setup`. */
export interface DelveSetup {
  /** Drives the monsters, and the generator if there is no `map`. Default: 0. */
  readonly seed?: number;
  /** A dungeon in text form, as rows or as one text. Default: one generated from `seed`. */
  readonly map?: readonly string[] | string;
  /** From 1 to 99. Default: 3. */
  readonly lives?: number;
  /** The hero opens and searches chests from beside them, and never stands on one. Default: false. */
  readonly solidChests?: boolean;
}

/** What a tile is, leaving aside any creature on it. An `openChest` still holds its treasure. */
export type Tile = 'rock' | 'floor' | 'goal' | 'key' | 'closedChest' | 'openChest' | 'emptyChest';

/** What a chest can give. */
export type Treasure = 'life' | 'stride' | 'light' | 'gold';

/** Takes one treasure from the chest being searched. */
export interface TreasureMove {
  readonly type: 'takeTreasure';
  readonly treasure: Treasure;
}

/** Uses one of the turn's steps. Waiting enters the hero's own tile again. */
export type StepMove = { readonly type: 'step'; readonly direction: Direction } | { readonly type: 'wait' };

/** A move. A turn also ends by itself with its last step. */
export type DelveMove = StepMove | { readonly type: 'endTurn' } | TreasureMove;

/** Where the hero stands and what they have. */
export interface Hero extends Cell {
  readonly lives: number;
  readonly keys: number;
  readonly gold: number;
  /** Steps in a turn. */
  readonly stride: number;
  /** How far the light reaches, in tiles. */
  readonly light: number;
  /** Monsters killed. */
  readonly slain: number;
}

/** A monster. */
export interface Monster extends Cell {
  /** Numbers the sightings, so it holds while the monster stays in the light. 0 for one in the dark. */
  readonly id: number;
  /** For how many more turns it will not move. */
  readonly rest: number;
}

/** What a state and a view share. The same rules run on both. */
export interface DelveBoard {
  /** Counts from 0. */
  readonly turn: number;
  readonly status: 'playing' | 'won' | 'lost';
  readonly stepsLeft: number;
  readonly hero: Hero;
  readonly monsters: readonly Monster[];
  /** A text for each row and a character for each tile. Read it with `tileAt`. */
  readonly tiles: readonly string[];
  /** The treasures to choose from while a chest is being searched, and otherwise none. */
  readonly offer: readonly Treasure[];
  readonly solidChests: boolean;
}

/** The whole game, secrets included. */
export interface DelveState extends DelveBoard {
  /** `tiles` as the hero remembers them. */
  readonly known: readonly string[];
  readonly lit: readonly Cell[];
  /** The last monster id given out. */
  readonly sightings: number;
  readonly seed: number;
}

/** What the hero knows: `tiles` is blank where they have never looked, and `monsters` are those in the light. */
export interface DelveView extends DelveBoard {
  readonly seat: number;
  readonly width: number;
  readonly height: number;
  /** The tiles in the light. */
  readonly lit: readonly Cell[];
}

/** Something that happened. `describeDelveEvent` words it. */
export type DelveEvent =
  | { readonly type: 'heroMoved'; readonly from: Cell; readonly to: Cell }
  | { readonly type: 'keyTaken' | 'chestOpened' | 'chestSearched' | 'monsterSlain'; readonly at: Cell }
  | { readonly type: 'monsterSighted' | 'goalSighted'; readonly at: Cell }
  | { readonly type: 'treasureTaken'; readonly treasure: Treasure; readonly amount: number }
  | { readonly type: 'monsterMoved'; readonly from: Cell; readonly to: Cell; readonly seen: boolean }
  | { readonly type: 'monsterRests'; readonly at: Cell; readonly seen: boolean }
  | { readonly type: 'heroHit'; readonly from: Cell; readonly livesLeft: number }
  | { readonly type: 'turnEnded' | 'won' | 'lost' };

/** Where a score comes from. The last three count only for a win. */
export interface ScoreParts {
  readonly gold: number;
  readonly monsters: number;
  readonly escape: number;
  readonly lives: number;
  readonly haste: number;
}

/** How the crawl stands. The one score is the sum of `parts`. */
export interface DelveOutcome extends Outcome {
  readonly parts: ScoreParts;
}
