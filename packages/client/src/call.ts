import { InputError } from '@turnsmith/core';
import { filter, firstValueFrom, of, timeout, timer } from 'rxjs';
import type { Channel } from './channel.js';
import type { CallName, Calls, Reply } from './protocol/messages.js';
import { errorOf, leavesDoubt } from './refusals.js';

export const PATIENCE_MS: number = 15_000;
const RETRY_MS = 500;

export function unreachable(): InputError {
  return new InputError('unreachable', 'The server cannot be reached.');
}

function unconfirmed(): InputError {
  return new InputError(
    'unconfirmed',
    'The server cannot reach its database, so it cannot tell whether that was done.',
  );
}

/** Resolves once the channel is online, and rejects if it is not by `deadline` or is turned away. */
export async function whenOnline(channel: Channel, deadline: number): Promise<void> {
  const settled = channel.status$.pipe(
    filter((status) => status === 'online' || channel.refusal !== null),
    timeout({ first: Math.max(0, deadline - Date.now()), with: () => of('offline') }),
  );
  if ((await firstValueFrom(settled)) === 'online') return;
  throw channel.refusal ? errorOf(channel.refusal) : unreachable();
}

/**
 * Makes a call, again after a lost link, and gives its answer. A refusal rejects with an `InputError`. After the
 * codes `unreachable` and `unconfirmed` the call may have been carried out.
 */
export async function call<Name extends CallName>(
  channel: Channel,
  name: Name,
  ask: Calls[Name]['ask'],
): Promise<Calls[Name]['answer']> {
  const deadline = Date.now() + PATIENCE_MS;
  let isInDoubt = false;
  while (Date.now() < deadline) {
    await whenOnline(channel, deadline);
    const reply = await new Promise<Reply<Calls[Name]['answer']> | null>((resolve) =>
      channel.send(name, ask, resolve),
    );
    if (reply && !reply[0]) return reply[1] as Calls[Name]['answer'];
    const refusal = reply?.[0];
    if (refusal?.code === 'expired') {
      // The cause may also be that this machine's clock was set back. A new link compares the clocks again.
      channel.reconnect();
      break;
    }
    isInDoubt = !refusal || leavesDoubt(refusal, isInDoubt);
    if (!refusal) continue;
    const mayTryAgain = (isInDoubt || refusal.code === 'too-fast') && Date.now() + RETRY_MS < deadline;
    if (!mayTryAgain) throw isInDoubt ? unconfirmed() : errorOf(refusal);
    await firstValueFrom(timer(RETRY_MS));
  }
  throw unreachable();
}
