import { useId, type ReactNode } from 'react';
import { useActionState, useManager } from '../hooks.js';

/** Confirm, and why it is off. Delve has no action to choose first, so it words that one reason itself. */
export function Confirm(): ReactNode {
  const manager = useManager();
  const reasonId = useId();
  const reason = useActionState(({ verdict }) => {
    if (verdict.ok) return null;
    return verdict.code === 'no-action' ? 'There is no path to confirm yet.' : verdict.message;
  });
  return (
    <>
      <button
        type="button"
        className="delve-button delve-primary delve-confirm"
        title={reason ?? 'Confirm (Enter or C)'}
        aria-disabled={reason !== null}
        aria-describedby={reasonId}
        onClick={() => reason === null && manager.confirm()}
      >
        Confirm
      </button>
      <span id={reasonId} hidden>
        {reason}
      </span>
    </>
  );
}
