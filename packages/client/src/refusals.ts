import { InputError, phraseOf, refuse, type Phrase, type Refusal } from '@turnsmith/core';

export function refusalOf(code: string, message: string | Phrase): Refusal {
  return { ...refuse(code, message), source: 'turnsmith' };
}

export function errorOf(refusal: Refusal): InputError {
  return new InputError(refusal.code, phraseOf(refusal));
}

export const OFFLINE: Refusal = /* @__PURE__ */ refusalOf('offline', 'There is no connection. Trying again…');
export const SENDING: Refusal = /* @__PURE__ */ refusalOf('sending', 'Your last move is still on its way.');
export const CLOSED: Refusal = /* @__PURE__ */ refusalOf('closed', 'The connection is closed.');
export const UNANSWERED: Refusal = /* @__PURE__ */ refusalOf(
  'unanswered',
  'The connection closed before the server answered, so the move may have been played.',
);

/** Whether the server was only unable to serve the call just now. */
export function isPassing({ code, source }: Refusal): boolean {
  return (
    source === 'turnsmith' && (code === 'too-fast' || code === 'storage-failed' || code === 'unconfirmed')
  );
}

/**
 * Whether a refusal leaves open what came of the call. Once an earlier try may have been stored, a later one that the
 * server could not serve says nothing about it.
 */
export function leavesDoubt(refusal: Refusal, wasInDoubt: boolean): boolean {
  return isPassing(refusal) && (wasInDoubt || refusal.code === 'unconfirmed');
}
