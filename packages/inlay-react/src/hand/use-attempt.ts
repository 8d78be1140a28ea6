import type { ActionOf, IActionModification } from '@turnsmith/core';
import type { InlayActionConstructors } from '@turnsmith/inlay';
import { useManager } from '../hooks.js';
import { useSurface } from '../table/surface-context.js';
import { workIn } from './drafted-work.js';

type Attempt = <Type extends keyof InlayActionConstructors>(
  type: Type,
  modification: IActionModification<ActionOf<InlayActionConstructors, Type>>,
) => void;

/**
 * Drafts a choice. A refused one is drafted too, so that Confirm says why not, unless that would push work aside:
 * then nothing changes, and the prompt gives the reason.
 */
export function useAttempt(): Attempt {
  const manager = useManager();

  const { notice } = useSurface();
  return (type, modification) => {
    if (manager.state.actionType === type || !workIn(manager.state))
      return manager.modify(type, modification);
    const verdict = manager.tryModify(type, modification);
    if (!verdict.ok) notice.setState({ kind: 'refusal', text: verdict }, true);
  };
}
