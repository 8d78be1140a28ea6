import type { Phrase, PhraseValue } from '@turnsmith/core';

/** Whole sentences, or the items of a list, one after another. */
export function joined(parts: readonly PhraseValue[], separator: string): Phrase {
  return {
    text: parts.map((_, index) => `{part${index}}`).join(separator),
    values: Object.fromEntries(parts.map((part, index) => [`part${index}`, part])),
  };
}
