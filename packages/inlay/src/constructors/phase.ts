import type { ActionContext, Verdict } from '@turnsmith/core';
import type { Inlay } from '../inlay.js';

/** Whether ordinary actions are allowed now. A pass is legal exactly then, so its verdict has the words. */
export function verifyPhase({ verifier }: ActionContext<Inlay>): Verdict {
  return verifier.verify({ type: 'pass' });
}
