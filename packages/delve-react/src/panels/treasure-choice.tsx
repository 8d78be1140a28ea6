import { useTranslate } from '@turnsmith/react';
import { describeTreasure } from '@turnsmith/delve';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { Icon, TREASURE_ART } from '../art/icons.js';
import { useCreator, useDraft, useTargets, useView } from '../hooks.js';

/** The reward request: one card for each treasure in the chest. */
export function TreasureChoice(): ReactNode {
  const t = useTranslate();
  const reward = useCreator('reward');
  const options = useTargets('reward').filter((move) => move?.type === 'takeTreasure');
  const draft = useDraft('reward');
  const hero = useView((view) => view.hero);
  const name = useId();
  const current = useRef<HTMLInputElement>(null);
  const chosen = options.findIndex(
    ({ treasure }) => draft?.type === 'takeTreasure' && draft.treasure === treasure,
  );
  useEffect(() => {
    if (chosen >= 0) current.current?.focus({ preventScroll: true });
  }, [chosen]);

  if (!reward.isOpen) return null;
  return (
    <div className="delve-treasures" role="radiogroup" aria-labelledby={name}>
      <h2 id={name}>{t('Choose one treasure')}</h2>
      {options.map((move, index) => {
        const { name: title, effect } = describeTreasure(move.treasure, hero, t);
        return (
          <label key={move.treasure}>
            <input
              ref={index === chosen ? current : undefined}
              type="radio"
              name={name}
              checked={index === chosen}
              onChange={() => reward.modify(move)}
              onKeyDown={(event) => {
                // Enter chooses the card that has the focus, and on a chosen one is left to confirm.
                if (event.key !== 'Enter' || index === chosen) return;
                event.preventDefault();
                reward.modify(move);
              }}
            />
            <Icon>{TREASURE_ART[move.treasure]}</Icon>
            <b>{title}</b> <span>{effect}</span>
            <kbd aria-hidden="true">{index + 1}</kbd>
          </label>
        );
      })}
    </div>
  );
}
