import type { ReactNode } from 'react';
import { workIn } from '../hand/drafted-work.js';
import { useActionState, useManager } from '../hooks.js';
import { ToolButton, toolProps } from './tool-button.js';

/** Brings back the newest draft that the person built and did not play. It shows only while there is one. */
export function RestoreButton(): ReactNode {
  const manager = useManager();
  const work = useActionState(({ displaced }) => workIn(displaced));
  return (
    work && (
      <ToolButton
        {...toolProps(`Bring back your ${work}`, 'B')}
        icon="restore"
        text="Restore"
        data-due=""
        data-press-once
        onPress={() => manager.restoreDraft()}
      />
    )
  );
}
