// Reads and changes the zones of a position from outside the rules, for tests and the studio.
import { InputError } from '@turnsmith/core';
import type { Contents, Layout, NamedZone } from '../zones/layout.js';
import { countOf, withoutOne, type Face } from '../zones/pieces.js';
import { checkZones, countInPlay, lookAtTable } from './setup.js';
import { copyView, type RulesState, type State } from './state.js';

export function zonesIn({ zones }: Layout, { open, hidden }: RulesState): Contents {
  const held = zones.filter(({ kind }) => kind !== 'supply');
  return Object.fromEntries(held.map(({ name, isSecret }) => [name, (isSecret ? hidden : open)[name]]));
}

function inOrder(zone: NamedZone, contents: unknown): unknown {
  return zone.isHand ? (contents as Face[][]).map((hand) => zone.set.merge([], hand)) : contents;
}

/** A deck with no supply beside it holds all the pieces of its list that the game has. */
function decksOf({ zones }: Layout): NamedZone[] {
  return zones.filter(
    ({ kind, perSeat, start, set }) =>
      kind === 'pile' &&
      !perSeat &&
      (start as readonly Face[]).length > 0 &&
      !zones.some((other) => other.set === set && other.kind === 'supply'),
  );
}

function holdersOf({ zones }: Layout, { set }: NamedZone, contents: Contents, face: Face): string {
  const holders = zones.filter((zone) => zone.set === set && [contents[zone.name]].flat(2).includes(face));
  return holders.map(({ name }) => `"${name}"`).join(' and ');
}

export function withZones(layout: Layout, state: State, given: Contents): State {
  const { seats } = state.open;
  checkZones(layout, given, seats.length);
  const before = zonesIn(layout, state);
  const after = { ...before };
  for (const zone of layout.zones)
    if (given[zone.name] !== undefined) after[zone.name] = inOrder(zone, given[zone.name]);

  for (const deck of decksOf(layout)) {
    const [had, has] = [before, after].map((contents) => countInPlay(layout, deck.set, contents, seats));
    deck.set.faces.forEach((face, rank) => {
      const freed = given[deck.name] === undefined ? Math.max(0, had![rank]! - has![rank]!) : 0;
      if (freed > 0) after[deck.name] = [...Array<Face>(freed).fill(face), ...(after[deck.name] as Face[])];
      const most = Math.max(had![rank]!, countOf(deck.start as readonly Face[], face));
      for (let count = has![rank]!; count > most; count--) {
        const rest = given[deck.name] === undefined && withoutOne(after[deck.name] as readonly Face[], face);
        if (!rest)
          throw new InputError(
            'bad-setup',
            `The game has only ${most} of ${JSON.stringify(face)}, and ${holdersOf(layout, deck, after, face)} would hold ${count}.`,
          );
        after[deck.name] = rest;
      }
    });
  }

  const open = copyView(state.open, state.open.seat, layout.names.all);
  const hidden = { ...state.hidden };
  const changed = layout.zones.filter(({ name }) => after[name] !== before[name]);
  for (const { name, isSecret } of changed) (isSecret ? hidden : open)[name] = after[name];
  // What the seats remember of the secret zones may no longer be true.
  const isKnowledgeStale = changed.some(({ isSecret, set }) => isSecret || layout.countedSets.includes(set));
  return {
    open,
    known: isKnowledgeStale ? lookAtTable(layout, open, hidden) : state.known,
    hidden,
    seed: state.seed,
  };
}
