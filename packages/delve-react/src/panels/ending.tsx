import { counted, ONLOOKER } from '@turnsmith/core';
import { delveOutcome } from '@turnsmith/delve';
import { useEffect, useEffectEvent, useId, useRef, type ReactNode } from 'react';
import { MonsterArt } from '../art/creatures.js';
import { Glyph, Icon } from '../art/icons.js';
import { StairsArt } from '../art/things.js';
import { useView } from '../hooks.js';
import { mayTakeFocus } from '../table/focus.js';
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
  const onKeyDown = useEffectEvent(({ key, target, defaultPrevented }: KeyboardEvent): void => {
    const isInDialog = target instanceof Element && target.closest('dialog') !== null;
    if (key === 'Escape' && !defaultPrevented && !isInDialog) onClose();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);

  const who = view.seat === ONLOOKER ? 'The hero' : 'You';
  const won = view.status === 'won';
  const { scores, parts } = delveOutcome(view);
  const lines: [string, number][] = [
    ['Gold', parts.gold],
    [`${counted(view.hero.slain, 'monster')} slain`, parts.monsters],
  ];
  if (won) lines.push(['Escape', parts.escape], ['Lives left', parts.lives], ['Haste', parts.haste]);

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
      <div className="delve-ways-on">
        {waysOn.map(({ label, onPress }, index) => (
          <button
            key={label}
            type="button"
            className={index === 0 ? 'delve-button delve-primary' : 'delve-button'}
            onClick={onPress}
          >
            {label}
          </button>
        ))}
      </div>
      <button
        type="button"
        className="delve-button delve-quiet delve-close"
        aria-label="Close result"
        title="Close (Escape)"
        onClick={onClose}
      >
        <Glyph name="close" />
      </button>
    </section>
  );
}
