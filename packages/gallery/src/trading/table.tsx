import type { Translate, ViewOf } from 'turnsmith';
import { Sentence, useTranslate } from 'turnsmith/react';
import { holds } from 'turnsmith/rules';
import { defineEntry } from 'turnsmith/shell';
import { createTable, useNames, useZoneInput, ZonePiece } from 'turnsmith/table';
import 'turnsmith/table/style.css';
import { Bandit, House, Land, NumberToken, Road, Tile } from './art.js';
import * as rules from './rules.js';
import './table.css';

type FenView = ViewOf<typeof rules.game>;
const { MAP } = rules;

const help = `The first to have seven points on their own turn wins, unless you chose another goal. A hut is 1, a hall 2
and a secret relic 1. To have played the most wardens, and at least two, is 2.

You begin with two huts and two roads. A turn starts with a roll. Each hex with that number pays one good to each hut
at its corners, and two to each hall.

On a 7, all who hold more than seven goods give half of them back. The roller moves the bandit, whose hex pays nothing,
and takes a good from a rival there.

Then build, buy, play one card, trade three of a kind for one with the bank, and make up to two offers.

A road costs timber and clay. A hut costs timber, clay, wool and barley. A hall costs two barley and three iron. A card
costs wool, barley and iron.

A hut stands on your road, and never beside another. A warden moves the bandit, and a tithe takes all of one good from
your rivals. Any of them may cancel either with a veto.`;

const tilesOf = (goods: readonly string[]) => (
  <>
    {goods.map((good, at) => (
      <ZonePiece key={at} zone="goods" piece={good} />
    ))}
  </>
);

/** The terms that lie on the table: the offer, and then each rival's answer, which the offerer picks to trade. */
function Offers({ view: { seats, active, offered, wanted } }: { view: FenView }) {
  const [t, names] = [useTranslate(), useNames()];
  const { targets, chosen, isLive, pick } = useZoneInput('wanted');
  if (offered[active].length === 0) return null;
  const same = (one: readonly string[], other: readonly string[]) => holds(one, other) && holds(other, one);
  const answering = seats.filter((seat) => seat !== active && offered[seat].length > 0);
  return (
    <div className="fen-offers" role="group" aria-label={t('Offers')}>
      {[active, ...answering].map((seat) => {
        const accepts = same(offered[seat], wanted[active]) && same(wanted[seat], offered[active]);
        const terms = (
          <>
            <bdi>{names[seat]}</bdi>{' '}
            {accepts ? (
              <strong>✓&nbsp;{t('accepted')}</strong>
            ) : (
              <span>
                <Sentence
                  text={seat === active ? 'offered {give} for {get}' : 'countered {give} for {get}'}
                  values={{ give: tilesOf(offered[seat]), get: tilesOf(wanted[seat]) }}
                />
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
function hexesAt(corners: readonly number[], { lands, numbers }: FenView, t: Translate) {
  const touched = MAP.cells.places.filter((hex) => corners.every((at) => MAP.cornersOf(hex).includes(at)));
  return touched.map((hex) => `${t(lands[hex] ?? '')} ${numbers[hex] ?? ''}`.trim()).join(', ');
}

export const table = createTable(rules, {
  zones: {
    lands: {
      label: 'Map',
      face: (kind) => <Land kind={kind} />,
      mark: (hex, { bandit }, isChosen) => (hex === bandit || isChosen) && <Bandit />,
      nameOfPlace: (hex, { bandit }, t) =>
        t(hex === bandit ? 'hex {number} with the bandit' : 'hex {number}', { number: hex + 1 }),
    },
    numbers: { face: (number) => <NumberToken number={number} /> },
    houses: {
      face: (house) => <House {...house} />,
      nameOfPlace: (corner, view, t) => t('corner by {hexes}', { hexes: hexesAt([corner], view, t) }),
      drafted: (action) => (action === 'buildHall' ? 'hall' : 'hut'),
    },
    roads: {
      face: (road) => <Road {...road} />,
      nameOfPlace: (edge, view, t) => t('edge by {hexes}', { hexes: hexesAt(MAP.endsOf(edge), view, t) }),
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
  status: ({ turn, seats, goal }, t) =>
    turn < 2 * seats.length
      ? t('Founding')
      : t('Round {round}, to {goal} points', { round: Math.floor(turn / seats.length) - 1, goal }),
  help,
  translations: import.meta.glob('./locales/*.po'),
});

export const entry = defineEntry({
  title: 'Fenmarket',
  ...table,
  players: { ...table.players, usual: 4 },
  hasDecline: true,
  searchWorker: () => new Worker(new URL('./rules.ts', import.meta.url), { type: 'module' }),
});
