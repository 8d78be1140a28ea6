import { delveOutcome } from '@turnsmith/delve';
import type { ReactNode } from 'react';
import { Icon, TREASURE_ART } from '../art/icons.js';
import { KeyArt } from '../art/things.js';
import { useStrideThisTurn, useView } from '../hooks.js';

/** What the hero has. */
export function Inventory(): ReactNode {
  const { lives, keys, gold, stride, light } = useView(({ hero }) => hero);
  const items = [
    ['Lives', lives, TREASURE_ART.life],
    ['Keys', keys, <KeyArt key="key" />],
    ['Gold', gold, TREASURE_ART.gold],
    ['Stride', stride, TREASURE_ART.stride],
    ['Light', light, TREASURE_ART.light],
  ] as const;
  return (
    <ul className="delve-inventory" aria-label="Inventory">
      {items.map(([name, amount, art]) => (
        <li key={name} aria-label={`${name}: ${amount}`} data-low={name === 'Lives' && amount <= 1}>
          <Icon>{art}</Icon>
          <b key={amount}>{amount}</b>
          <span>{name}</span>
        </li>
      ))}
    </ul>
  );
}

/** The turn, its steps as pips, and the score. */
export function TurnMeter(): ReactNode {
  const view = useView();
  const stride = useStrideThisTurn();
  return (
    <p className="delve-turn">
      <span>{`Turn ${view.turn + 1}`}</span>
      <span className="delve-pips" role="img" aria-label={`${view.stepsLeft} of ${stride} steps left`}>
        {Array.from({ length: stride }, (_, step) => (
          <i key={step} data-left={step < view.stepsLeft} />
        ))}
      </span>
      <span>{`Score ${delveOutcome(view).scores[0]}`}</span>
    </p>
  );
}
