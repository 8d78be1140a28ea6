import { refuse, type Refusal } from '@turnsmith/core';
import { sameCell, type Cell } from '../cells/cell.js';
import { monsterAt, tileAt } from './tiles.js';
import type { DelveBoard, Tile } from './types.js';

export type Mover = 'hero' | 'monster';

/** What a mover meets on a tile. A thing whose rule depends on what the hero has is two occupants. */
export type Occupant = Tile | 'closedChestNoKey' | 'monster' | 'hero' | 'heroOnLastLife';

export type Effect = 'takeKey' | 'openChest' | 'searchChest' | 'slay' | 'win' | 'wound' | 'rest';

export interface Rule {
  /** `inPlace` is accepted, but the mover stays put. */
  readonly step: 'accepted' | 'inPlace' | 'refused';
  readonly effect?: Effect;
  /** What the player is told. */
  readonly reason?: Refusal;
}

type EntryTable = Record<Occupant, Record<Mover, Rule>>;

const accepted = (effect?: Effect): Rule => ({ step: 'accepted', effect });
const inPlace = (effect?: Effect): Rule => ({ step: 'inPlace', effect });
const refused = (effect?: Effect): Rule => ({ step: 'refused', effect });
const because = (reason: Refusal): Rule => ({ step: 'refused', reason });

const IN_THE_WAY = because(refuse('rock', 'Solid rock is in the way.'));
const LOCKED = because(refuse('needs-key', 'The chest is locked. You need a key to open it.'));

// prettier-ignore
const ENTRY_TABLE: EntryTable = {
  rock:             { hero: IN_THE_WAY,              monster: refused() },
  floor:            { hero: accepted(),              monster: accepted() },
  key:              { hero: accepted('takeKey'),     monster: accepted() },
  closedChestNoKey: { hero: LOCKED,                  monster: refused() },
  closedChest:      { hero: accepted('openChest'),   monster: refused() },
  openChest:        { hero: accepted('searchChest'), monster: refused() },
  emptyChest:       { hero: accepted(),              monster: refused() },
  goal:             { hero: accepted('win'),         monster: accepted() },
  monster:          { hero: accepted('slay'),        monster: refused('rest') },
  hero:             { hero: accepted(),              monster: refused('wound') },
  heroOnLastLife:   { hero: accepted(),              monster: accepted('wound') },
};

const SOLID_CHESTS: Partial<Record<Occupant, Rule>> = {
  closedChest: inPlace('openChest'),
  openChest: inPlace('searchChest'),
  emptyChest: inPlace(),
};

/** The creature on a tile, then the tile itself. A tile that was never seen counts as floor. */
function occupantsAt(board: DelveBoard, cell: Cell): Occupant[] {
  const { hero } = board;
  const tile = tileAt(board, cell) ?? 'floor';
  const item = tile === 'closedChest' && hero.keys === 0 ? 'closedChestNoKey' : tile;
  if (sameCell(hero, cell)) return [hero.lives === 1 ? 'heroOnLastLife' : 'hero', item];
  return monsterAt(board, cell) ? ['monster', item] : [item];
}

/** The rules that apply when `mover` enters `cell`, in order. The last one decides the step. */
export function rulesForEntering(board: DelveBoard, mover: Mover, cell: Cell): Rule[] {
  const rules: Rule[] = [];
  for (const occupant of occupantsAt(board, cell)) {
    const variant = mover === 'hero' && board.solidChests ? SOLID_CHESTS[occupant] : undefined;
    const rule = variant ?? ENTRY_TABLE[occupant][mover];
    rules.push(rule);
    if (rule.step !== 'accepted') break;
  }
  return rules;
}
