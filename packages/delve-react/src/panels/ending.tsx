import { counted, ONLOOKER } from '@turnsmith/core';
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
  const view = useView();
  const titleId = useId();
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // A game that ends by itself must not pull the focus out of the host's page.
    if (mayTakeFocus(title.current!.closest('.delve')!)) title.current!.focus();
  }, []);

  const who = view.seat === ONLOOKER ? 'The hero' : 'You';
  const won = view.status === 'won';
  const { scores, parts } = delveOutcome(view);
  const lines: [string, number][] = [
    ['Gold', parts.gold],
    [`${counted(view.hero.slain, 'monster')} slain`, parts.monsters],
  ];
  const livesLeft = view.hero.lives === 1 ? '1 life left' : `${view.hero.lives} lives left`;
  if (won) lines.push(['Escape', parts.escape], [livesLeft, parts.lives], ['Haste', parts.haste]);

  return (
    <section className="delve-ending" aria-labelledby={titleId} data-won={won}>
      <Icon>{won ? <StairsArt /> : <MonsterArt />}</Icon>
      <h2 id={titleId} ref={title} tabIndex={-1}>
        {won ? `${who} escaped!` : `${who} fell in the dark`}
      </h2>
      <p>
        {won
          ? `${who} found the stairs in ${counted(view.turn + 1, 'turn')}.`
          : `${who} lasted ${counted(view.turn + 1, 'turn')}. A monster strikes only if you stop right beside it.`}
      </p>
      <dl>
        {[...lines, ['Score', scores[0]]].map(([name, points]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{points}</dd>
          </div>
        ))}
      </dl>
      <WaysOn ways={waysOn} />
      <IconButton
        icon={ICONS.close}
        label="Close result"
        className="delve-close"
        title="Close (Escape)"
        aria-keyshortcuts="Escape"
        onClick={onClose}
      />
    </section>
  );
}
