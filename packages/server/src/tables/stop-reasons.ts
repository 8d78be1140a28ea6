// The reasons for a stop that name a person. They are stored in English, in which a host must be able to erase the name.
import { english, type Phrase } from '@turnsmith/core';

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
export function phraseOfReason(reason: string): Phrase & { readonly values?: { readonly name: string } } {
  const text = Object.values(REASONS).find((each) => reason.endsWith(each.slice(NAME.length)));
  return text ? { text, values: { name: reason.slice(0, NAME.length - text.length) } } : { text: reason };
}

export function renameInReason(reason: string, rename: (name: string) => string): string {
  const { text, values } = phraseOfReason(reason);
  return values ? english(text, { name: rename(values.name) }) : reason;
}
