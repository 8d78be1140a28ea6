import { phrase } from '@turnsmith/core';
import { draftMove } from '@turnsmith/inlay';
import { useTranslate } from '@turnsmith/react';
import { ICONS, Tool } from '@turnsmith/table';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useActionState, useManager } from '../hooks.js';
import type { HintSource } from '../table/props.js';
import { useSurface } from '../table/surface-context.js';

/** Drafts a suggested move. The person confirms or cancels it like any other. */
export function HintButton({ hint }: { readonly hint: HintSource }): ReactNode {
  const t = useTranslate();
  const manager = useManager();
  const { notice } = useSurface();
  const view = useActionState((state) => (state.ahead ? null : state.view));
  const asking = useRef<AbortController>(undefined);
  const [isThinking, setThinking] = useState(false);

  useEffect(() => () => asking.current?.abort(), []);

  async function ask(): Promise<void> {
    const before = manager.state;
    const controller = (asking.current = new AbortController());
    // A late hint must not replace what the person has drafted since, or come after their move.
    const watch = manager.state$.subscribe(({ request, ahead, actionType, draft }) => {
      if (!request || ahead || actionType !== before.actionType || draft !== before.draft) controller.abort();
    });
    const stop = (): void => {
      watch.unsubscribe();
      setThinking(false);
    };
    controller.signal.addEventListener('abort', stop);
    setThinking(true);
    try {
      const { move, text, phrase: words } = await hint(before.view!, controller.signal);
      if (controller.signal.aborted) return;
      stop();
      draftMove(manager, move);
      notice.setState({ kind: 'hint', text: words ?? text }, true);
    } catch {
      if (controller.signal.aborted) return;
      stop();
      notice.setState({ kind: 'refusal', text: phrase('No hint could be found. Try again.') }, true);
    }
  }

  return (
    <Tool
      icon={ICONS.hint}
      keys="H"
      tip={t('Draft a good move')}
      aria-busy={isThinking}
      reason={view ? (isThinking ? t('Looking for a good move…') : null) : t('It is not your turn.')}
      onClick={() => void ask()}
    >
      {t('Hint')}
    </Tool>
  );
}
