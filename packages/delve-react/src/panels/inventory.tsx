import { useTranslate } from '@turnsmith/react';
import { delveOutcome } from '@turnsmith/delve';
import type { ReactNode } from 'react';
import { Icon, TREASURE_ART } from '../art/icons.js';
import { KeyArt } from '../art/things.js';
import { useStrideThisTurn, useView } from '../hooks.js';

/** What the hero has. */
export function Inventory(): ReactNode {
  const t = useTranslate();
  const { lives, keys, gold, stride, light } = useView(({ hero }) => hero);
  const items = [
    [t('Lives'), lives, TREASURE_ART.life],
    [t('Keys'), keys, <KeyArt key="key" />],
    [t('Gold'), gold, TREASURE_ART.gold],
    [t('Stride'), stride, TREASURE_ART.stride],
    [t('Light'), light, TREASURE_ART.light],
  ] as const;
  return (
    <ul className="delve-inventory" aria-label={t('Inventory')}>
      {items.map(([name, amount, art]) => (
        <li key={name} aria-label={`${name}: ${amount}`} data-low={name === t('Lives') && amount <= 1}>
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
  const t = useTranslate();
  const view = useView();
  const stride = useStrideThisTurn();
  return (
    <p className="delve-turn">
      <span>{t('Turn {turn}', { turn: view.turn + 1 })}</span>
      <span
        className="delve-pips"
        role="img"
        aria-label={t('{left} of {stride} steps left', { left: view.stepsLeft, stride })}
      >
        {Array.from({ length: stride }, (_, step) => (
          <i key={step} data-left={step < view.stepsLeft} />
        ))}
      </span>
      <span>{t('Score {score}', { score: delveOutcome(view).scores[0]! })}</span>
    </p>
  );
}
