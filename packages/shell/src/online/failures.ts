import { InputError } from '@turnsmith/core';

const IN_DOUBT = ['unreachable', 'unconfirmed'];
const PASSING = [...IN_DOUBT, 'storage-failed', 'too-fast'];

export function codeOf(error: unknown): string {
  return error instanceof InputError ? error.code : '';
}

/** Whether a call failed in a way that leaves open if it was carried out. */
export function leavesDoubt(error: unknown): boolean {
  return IN_DOUBT.includes(codeOf(error));
}

/** Whether a call failed only for now, so that it is worth making again. */
export function isPassing(error: unknown): boolean {
  return PASSING.includes(codeOf(error));
}
