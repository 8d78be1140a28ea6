// The reasons for a stop that hold a value. They are stored in English, in which a host must be able to erase a name.
import { english, type Phrase } from '@turnsmith/core';
import { tookLongerThan } from '../rule-runner.js';

const NAME = '{name}';

/** @translate */
const REASONS = {
  left: '{name} left the table.',
  timeout: '{name} ran out of time.',
  absent: '{name} did not move for a day.',
  resigned: '{name} resigned.',
  calledOff: '{name} called the game off.',
  withdrew: '{name} withdrew the rematch.',
  declined: '{name} declined the rematch.',
} as const;

export function stoppedBy(
  name: string,
  deed: keyof typeof REASONS,
): { readonly type: 'stopped'; readonly reason: string } {
  return { type: 'stopped', reason: english(REASONS[deed], { name }) };
}

/** A stored reason as a page can translate it. */
export function phraseOfReason(reason: string): Phrase {
  const text = Object.values(REASONS).find((each) => reason.endsWith(each.slice(NAME.length)));
  if (text) return { text, values: { name: reason.slice(0, NAME.length - text.length) } };
  const tooSlow = tookLongerThan(Number(/[\d.]+/.exec(reason)?.[0]));
  return english(tooSlow) === reason ? tooSlow : { text: reason };
}

export function renameInReason(reason: string, rename: (name: string) => string): string {
  const { text, values } = phraseOfReason(reason);
  return typeof values?.name === 'string' ? english(text, { name: rename(values.name) }) : reason;
}
