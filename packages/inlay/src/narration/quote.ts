import { phrase, type Phrase } from '@turnsmith/core';

/** A user's value, cut short for a message. */
export function quote(value: unknown): string | Phrase {
  if (value === undefined) return phrase('nothing');
  if (typeof value === 'string') return `"${value.length > 24 ? `${value.slice(0, 24)}…` : value}"`;
  if (value === null || typeof value === 'number' || typeof value === 'boolean') return String(value);
  return phrase(Array.isArray(value) ? 'a list' : 'an object');
}
