import { useTranslate } from '@turnsmith/react';
import type { Cell } from '@turnsmith/delve';
import type { ReactNode } from 'react';
import { MonsterArt } from '../art/creatures.js';
import { Icon } from '../art/icons.js';
import { THING_ART } from '../art/things.js';
import { useWalking } from '../controls/use-walking.js';
import { useView } from '../hooks.js';
import { keyOf, thingsIn } from '../map/geometry.js';
import { bearing, nameAt, TILE_NAMES } from '../wording.js';

interface PlacesProps {
  readonly readOnly: boolean;
  /** Called first, so that the focus can leave a button that is about to go. */
  readonly onChoose: () => void;
}

/** The monsters in sight and the things worth going back for: the map in words, and far travel by keyboard. */
export function Places({ readOnly, onChoose }: PlacesProps): ReactNode {
  const t = useTranslate();
  const view = useView();
  const walking = useWalking();
  const away = ({ x, y }: Cell): number => Math.abs(x - view.hero.x) + Math.abs(y - view.hero.y);
  const monsters = view.monsters.map((cell) => ({
    cell: { x: cell.x, y: cell.y },
    name: nameAt(t, view, cell),
    art: <MonsterArt dazed={cell.rest > 0} />,
  }));
  const things = thingsIn(view)
    .filter(({ tile }) => tile !== 'emptyChest')
    .map(({ cell, tile }) => ({ cell, name: t(TILE_NAMES[tile]), art: THING_ART[tile] }));
  const places = [...monsters, ...things].sort((a, b) => away(a.cell) - away(b.cell));

  return (
    <section className="delve-places" aria-label={t('Spotted')}>
      <h2>{t('Spotted')}</h2>
      {places.length === 0 && (
        <p>{t('Keys, chests and the stairs are listed here once you have seen them.')}</p>
      )}
      <ul>
        {places.map(({ cell, name, art }) => (
          <li key={name + keyOf(cell)}>
            <button
              type="button"
              data-press-once
              aria-disabled={readOnly}
              onClick={() => {
                onChoose();
                walking.goTo(cell);
              }}
            >
              <Icon>{art}</Icon>
              <b>{name}</b> <span>{bearing(t, view.hero, cell)}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
