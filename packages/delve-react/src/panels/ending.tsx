import { useTranslate } from '@turnsmith/react';
import { ONLOOKER } from '@turnsmith/core';
import { delveOutcome } from '@turnsmith/delve';
import { IconButton, ICONS, mayTakeFocus, WaysOn } from '@turnsmith/table';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { MonsterArt } from '../art/creatures.js';
import { Icon } from '../art/icons.js';
import { StairsArt } from '../art/things.js';
import { useView } from '../hooks.js';
import type { WayOn } from '../table/props.js';

interface EndingProps {
  readonly onClose: () => void;
  readonly waysOn?: readonly WayOn[];
}

/** The win or loss screen. Its button or Escape closes it, for a look at the map. */
export function Ending({ onClose, waysOn = [] }: EndingProps): ReactNode {
  const t = useTranslate();
  const view = useView();
  const titleId = useId();
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // A game that ends by itself must not pull the focus out of the host's page.
    if (mayTakeFocus(title.current!.closest('.delve')!)) title.current!.focus();
  }, []);

  const isWatching = view.seat === ONLOOKER;
  const turns = view.turn + 1;
  const won = view.status === 'won';
  const { scores, parts } = delveOutcome(view);
  const lines: [string, number][] = [
    [t('Gold'), parts.gold],
    [
      t('{count, plural, one {# monster} other {# monsters}} slain', { count: view.hero.slain }),
      parts.monsters,
    ],
  ];
  const livesLeft = t('{count, plural, one {# life} other {# lives}} left', { count: view.hero.lives });
  if (won) lines.push([t('Escape'), parts.escape], [livesLeft, parts.lives], [t('Haste'), parts.haste]);

  return (
    <section className="delve-ending" aria-labelledby={titleId} data-won={won}>
      <Icon>{won ? <StairsArt /> : <MonsterArt />}</Icon>
      <h2 id={titleId} ref={title} tabIndex={-1}>
        {won
          ? t(isWatching ? 'The hero escaped!' : 'You escaped!')
          : t(isWatching ? 'The hero fell in the dark' : 'You fell in the dark')}
      </h2>
      <p>
        {won
          ? t(
              isWatching
                ? 'The hero found the stairs in {turns, plural, one {# turn} other {# turns}}.'
                : 'You found the stairs in {turns, plural, one {# turn} other {# turns}}.',
              { turns },
            )
          : `${t(isWatching ? 'The hero lasted {turns, plural, one {# turn} other {# turns}}.' : 'You lasted {turns, plural, one {# turn} other {# turns}}.', { turns })} ${t('A monster strikes only if you stop right beside it.')}`}
      </p>
      <dl>
        {[...lines, [t('Score'), scores[0]]].map(([name, points]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{points}</dd>
          </div>
        ))}
      </dl>
      <WaysOn ways={waysOn} />
      <IconButton
        icon={ICONS.close}
        label={t('Close result')}
        className="delve-close"
        title={t('Close (Escape)')}
        aria-keyshortcuts="Escape"
        onClick={onClose}
      />
    </section>
  );
}
