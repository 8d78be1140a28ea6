import { messageOf } from '../game/message-of.js';
import { english } from './english.js';
import type { Phrase } from './phrase.js';

/**
 * What to translate of a refusal, or of whatever was thrown.
 * @example
 * show(t(phraseOf(error)));
 */
export function phraseOf(problem: unknown): Phrase {
  try {
    const { message, phrase } = Object(problem) as { readonly message?: unknown; readonly phrase?: Phrase };
    // A copy may have been given another message.
    if (typeof phrase?.text === 'string' && english(phrase) === message) return phrase;
    if (typeof message === 'string') return { text: message };
  } catch {
    // Anything can be thrown, even what cannot be read.
  }
  return { text: messageOf(problem) };
}
