import { messageOf } from '../game/message-of.js';
import { english } from './english.js';
import type { Phrase } from './phrase.js';

/**
 * What to translate of a refusal, or of whatever was thrown.
 * @example
 * show(t(phraseOf(error)));
 */
export function phraseOf(problem: unknown): Phrase {
  const { message, phrase } = Object(problem) as { readonly message?: unknown; readonly phrase?: Phrase };
  // A copy may have been given another message.
  if (typeof phrase?.text === 'string' && english(phrase) === message) return phrase;
  return { text: typeof message === 'string' ? message : messageOf(problem) };
}
