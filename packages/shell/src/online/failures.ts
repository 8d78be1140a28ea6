import { InputError } from '@turnsmith/core';

const PASSING = ['unreachable', 'unconfirmed', 'storage-failed', 'too-fast'];

export function codeOf(error: unknown): string {
  return error instanceof InputError ? error.code : '';
}

/** Whether a call failed only for now, so that it is worth making again. */
export function isPassing(error: unknown): boolean {
  return PASSING.includes(codeOf(error));
}
