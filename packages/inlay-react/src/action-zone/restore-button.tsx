import { useTranslate } from '@turnsmith/react';
import { Tool } from '@turnsmith/table';
import type { ReactNode } from 'react';
import { INLAY_ICONS } from '../art/icons.js';
import { workIn } from '../hand/drafted-work.js';
import { useActionState, useManager } from '../hooks.js';

/** Brings back the newest draft that the person built and did not play. It shows only while there is one. */
export function RestoreButton(): ReactNode {
  const t = useTranslate();
  const manager = useManager();
  const work = useActionState(({ displaced }) => workIn(displaced));
  return (
    work && (
      <Tool
        icon={INLAY_ICONS.restore}
        keys="B"
        tip={
          work === 'order'
            ? t('Bring back your order of cards')
            : t('Bring back your {count, plural, one {# drafted piece} other {# drafted pieces}}', {
                count: work,
              })
        }
        data-due=""
        data-press-once
        onClick={() => manager.restoreDraft()}
      >
        {t('Restore')}
      </Tool>
    )
  );
}
