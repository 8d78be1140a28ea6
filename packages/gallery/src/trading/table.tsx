import type { ViewOf } from 'turnsmith';
import { holds } from 'turnsmith/rules';
import { defineEntry } from 'turnsmith/shell';
import { createTable, useNames, useZoneInput, ZonePiece } from 'turnsmith/table';
import 'turnsmith/table/style.css';
import { Bandit, House, Land, NumberToken, Road, Tile } from './art.js';
import * as rules from './rules.js';
import './table.css';

type FenView = ViewOf<typeof rules.game>;
const { MAP, nameOfHex } = rules;

const help = (
  <>
    <p>
      The first to have <strong>seven points</strong> on their own turn wins, unless you chose another goal. A
      hut is 1, a hall 2 and a secret relic 1. To have played the most wardens, and at least two, is 2.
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
    <ul>
      {Object.entries(rules.COSTS).map(([name, goods]) => (
        <li key={name}>
          <strong>A {name}</strong> costs {goods.join(', ')}.
        </li>
      ))}
    </ul>
    <p>
      A hut stands on your road, and never beside another. A warden moves the bandit, and a tithe takes all of
      one good from your rivals. Any of them may cancel either with a veto.
    </p>
  </>
);

const tilesOf = (goods: readonly string[]) =>
  goods.map((good, at) => <ZonePiece key={at} zone="goods" piece={good} />);

/** The terms that lie on the table: the offer, and then each rival's answer, which the offerer picks to trade. */
function Offers({ view: { seats, active, offered, wanted } }: { view: FenView }) {
  const names = useNames();
  const { targets, chosen, isLive, pick } = useZoneInput('wanted');
  if (offered[active].length === 0) return null;
  const same = (one: readonly string[], other: readonly string[]) => holds(one, other) && holds(other, one);
  const answering = seats.filter((seat) => seat !== active && offered[seat].length > 0);
  return (
    <div className="fen-offers" role="group" aria-label="Offers">
      {[active, ...answering].map((seat) => {
        const accepts = same(offered[seat], wanted[active]) && same(wanted[seat], offered[active]);
        const terms = (
          <>
            <bdi>{names[seat]}</bdi>{' '}
            {accepts ? (
              <strong>✓&nbsp;accepted</strong>
            ) : (
              <span>
                <small>{seat === active ? 'offered' : 'countered'}</small> {tilesOf(offered[seat])} for{' '}
                {tilesOf(wanted[seat])}
              </span>
            )}
          </>
        );
        if (!isLive || seat === active) return <div key={seat}>{terms}</div>;
        return (
          <button
            key={seat}
            className="tk-button"
            data-target={targets.includes(seat) || undefined}
            aria-pressed={chosen.includes(seat)}
            onClick={() => pick(seat)}
          >
            {terms}
          </button>
        );
      })}
    </div>
  );
}

/** A corner or an edge goes by the hexes that it touches. */
function nameOfSite(kind: string, corners: readonly number[], view: FenView) {
  const touched = MAP.cells.places.filter((hex) => corners.every((at) => MAP.cornersOf(hex).includes(at)));
  return `${kind} by ${touched.map((hex) => nameOfHex(view, hex)).join(', ')}`;
}

export const table = createTable(rules, {
  zones: {
    lands: {
      label: 'Map',
      face: (kind) => <Land kind={kind} />,
      mark: (hex, { bandit }, isChosen) => (hex === bandit || isChosen) && <Bandit />,
      nameOfPlace: (hex, view) => `${MAP.cells.nameOf(hex)}${hex === view.bandit ? ' with the bandit' : ''}`,
    },
    numbers: { face: (number) => <NumberToken number={number} /> },
    houses: {
      face: (house) => <House {...house} />,
      nameOfPlace: (corner, view) => nameOfSite('corner', [corner], view),
      drafted: (action) => (action === 'buildHall' ? 'hall' : 'hut'),
    },
    roads: {
      face: (road) => <Road {...road} />,
      nameOfPlace: (edge, view) => nameOfSite('edge', MAP.endsOf(edge), view),
    },
    goods: { as: 'stacks', showsKnown: false, ratio: 1, face: (kind) => <Tile kind={kind} /> },
    cards: { as: 'row', showsKnown: false, ratio: 1, face: (kind) => <Tile kind={kind} /> },
    stock: { label: 'Cards' },
    pending: { label: 'In play' },
    // They come out with the first roll, until which they lie as they came.
    dice: {
      as: 'dice',
      isAway: ({ dice, turn, seats }) => turn <= 2 * seats.length && dice.join() === '1,1',
    },
    goal: { nameOf: (points) => `${points} points` },
  },
  Notice: Offers,
  hide: ['offered', 'wanted', 'bandit', 'thisTurn', 'goal'],
  status: ({ turn, seats, goal }) =>
    turn < 2 * seats.length ? 'Founding' : `Round ${Math.floor(turn / seats.length) - 1}, to ${goal} points`,
  help,
});

export const entry = defineEntry({
  title: 'Fenmarket',
  ...table,
  players: { ...table.players, usual: 4 },
  hasDecline: true,
  searchWorker: () => new Worker(new URL('./rules.ts', import.meta.url), { type: 'module' }),
});
