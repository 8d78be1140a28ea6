import type { ViewOf } from 'turnsmith';
import { defineEntry } from 'turnsmith/shell';
import { createTable, Die, useNames } from 'turnsmith/table';
import 'turnsmith/table/style.css';
import { Bandit, House, Land, NumberToken, Road, Tile } from './art.js';
import * as rules from './rules.js';

const help = (
  <>
    <p>
      The first to have <strong>seven points</strong> on their own turn wins. A hut is 1, a hall 2 and a
      secret relic 1. To have played the most wardens, and at least two, is 2.
    </p>
    <p>
      You begin with two huts and two roads. A turn starts with a roll. Each hex with that number pays one
      good to each hut at its corners, and two to each hall.
    </p>
    <p>
      On a 7, all who hold more than seven goods give half of them back. The roller moves the bandit, whose
      hex pays nothing, and takes a good from a rival there.
    </p>
    <p>
      Then build, buy, play one card, trade three of a kind for one with the bank, and make up to two offers.
    </p>
    <dl>
      {Object.entries(rules.COSTS).map(([name, goods]) => (
        <div key={name}>
          <dt>A {name}</dt>
          <dd>{goods.join(', ')}</dd>
        </div>
      ))}
    </dl>
    <p>
      A hut stands on your road, and never beside another. A warden moves the bandit, and a tithe takes all of
      one good from your rivals. Any of them may cancel either with a veto.
    </p>
  </>
);

/** The terms that lie on the table: the offer first, and then the answers. */
function Offers({ view: { seats, active, offered, wanted } }: { view: ViewOf<typeof rules.game> }) {
  const names = useNames();
  const traders = [active, ...seats.filter((seat) => seat !== active)].filter(
    (seat) => offered[seat].length > 0,
  );
  return traders.map((seat) => (
    <p key={seat}>
      <strong>{names[seat]}</strong>: {offered[seat].join(', ')} for {wanted[seat].join(', ')}
    </p>
  ));
}

/** They come out with the first roll, until which they lie as they came. */
function Dice({ view: { dice, turn, seats } }: { view: ViewOf<typeof rules.game> }) {
  if (turn <= 2 * seats.length && dice.every((die) => die === 1)) return null;
  return (
    <span className="tk-dice" role="img" aria-label={`Dice: ${dice.join(', ')}`}>
      {dice.map((die, at) => (
        <Die key={at} value={die} />
      ))}
    </span>
  );
}

export const table = createTable(rules, {
  zones: {
    lands: {
      label: 'Map',
      face: (kind) => <Land kind={kind} />,
      mark: (hex, { bandit }) => hex === bandit && <Bandit />,
    },
    numbers: { face: (number) => <NumberToken number={number} /> },
    houses: { face: (house) => <House {...house} /> },
    roads: { face: (road) => <Road {...road} /> },
    goods: { as: 'stacks', showsKnown: false, ratio: 1, face: (kind) => <Tile kind={kind} /> },
    cards: { as: 'row', showsKnown: false, ratio: 1, face: (kind) => <Tile kind={kind} /> },
    stock: { label: 'Cards' },
    pending: { label: 'In play' },
    dice: { Zone: Dice },
  },
  Notice: Offers,
  hide: ['offered', 'wanted', 'bandit', 'thisTurn'],
  status: ({ turn, seats }) =>
    turn < 2 * seats.length ? 'Founding' : `Round ${Math.floor(turn / seats.length) - 1}`,
  help,
});

export const entry = defineEntry({
  title: 'Fenmarket',
  ...table,
  players: { ...table.players, usual: 4 },
  searchWorker: () => new Worker(new URL('./rules.ts', import.meta.url), { type: 'module' }),
});
