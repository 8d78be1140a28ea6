import { phrase, type Refusal } from '@turnsmith/core';
import { BehaviorSubject, type Observable } from 'rxjs';
import { io, type Socket } from 'socket.io-client';
import { routeOf } from './address.js';
import { PROTOCOL, type CallName, type Calls, type Reply, type ServerEvents } from './protocol/messages.js';
import { CLOSED, refusalOf } from './refusals.js';
import { isHidden, watchForWaking } from './waking.js';

/** It is `closed` for good after `close()`, or if the server wants another version of the client. */
export type ConnectionStatus = 'connecting' | 'online' | 'offline' | 'closed';

/** A call that is unanswered for this long means that the socket has died without a word. */
const SILENCE_MS = 8000;
const RETRY_MS = 2000;

function isTooLarge(ask: unknown): boolean {
  const text = JSON.stringify(ask);
  const room = PROTOCOL.maxMessageBytes - 100;
  return text.length * 3 > room && new Blob([text]).size > room;
}

/** One socket that keeps coming back. */
export class Channel {
  readonly #socket: Socket;
  readonly #status = new BehaviorSubject<ConnectionStatus>('connecting');
  readonly #stopWatching: () => void;
  /** Each settles one call that is under way. */
  readonly #unanswered = new Set<(reply: null) => void>();
  #retry: ReturnType<typeof setTimeout> | undefined;
  /** Why the server last turned the connection away. */
  refusal: Refusal | null = null;

  readonly status$: Observable<ConnectionStatus> = this.#status.asObservable();

  constructor(url: string | URL, events: Pick<ServerEvents, 'update' | 'closed'>) {
    const { origin, pathname } = routeOf(url, 'socket');
    this.#socket = io(origin, {
      path: pathname,
      transports: ['websocket'],
      forceNew: true,
      auth: { protocol: PROTOCOL.version },
      reconnectionDelay: 250,
      reconnectionDelayMax: 3000,
      timeout: SILENCE_MS,
    });
    this.#socket.on('update', (window, update) => events.update(window, update));
    this.#socket.on('closed', (window, reason) => events.closed(window, reason));
    this.#socket.on('isInSight', (answer) => answer(!isHidden()));
    this.#socket.on('connect', () => {
      this.refusal = null;
      this.#status.next('online');
    });
    this.#socket.on('disconnect', () => this.#onDown());
    this.#socket.on('connect_error', ({ data }: Error & { data?: Refusal }) => {
      this.refusal = data ?? null;
      if (data?.code === 'reload') this.close(data);
      else this.#onDown();
    });
    this.#stopWatching = watchForWaking(() => this.#probe());
  }

  get status(): ConnectionStatus {
    return this.#status.value;
  }

  /** Sends a call once. `onReply` gets `null` if the link fails first, so that no one knows what came of it. */
  send<Name extends CallName>(
    name: Name,
    ask: Calls[Name]['ask'],
    onReply: (reply: Reply<Calls[Name]['answer']> | null) => void,
  ): void {
    if (this.status !== 'online') return onReply(null);
    if (isTooLarge(ask))
      return onReply([
        refusalOf(
          'too-large',
          phrase('That is more than the {size} kB that the server takes.', {
            size: PROTOCOL.maxMessageBytes / 1000,
          }),
        ),
      ]);
    const silence = setTimeout(() => this.reconnect(), SILENCE_MS);
    const settle = (reply: Reply<Calls[Name]['answer']> | null): void => {
      clearTimeout(silence);
      if (this.#unanswered.delete(settle)) onReply(reply);
    };
    this.#unanswered.add(settle);
    // A callback and not a promise, so that a reply is handled before any update that follows it.
    this.#socket.emit(name as string, ask, (...reply: Reply<Calls[Name]['answer']>) => settle(reply));
  }

  reconnect(): void {
    this.#socket.disconnect();
    clearTimeout(this.#retry);
    if (this.status !== 'closed') this.#socket.connect();
  }

  close(reason: Refusal = CLOSED): void {
    if (this.status === 'closed') return;
    this.refusal = reason;
    clearTimeout(this.#retry);
    this.#stopWatching();
    this.#status.next('closed');
    this.#socket.disconnect();
    this.#abandonCalls();
  }

  #onDown(): void {
    if (this.status === 'closed') return;
    this.#status.next('offline');
    this.#abandonCalls();
    // Socket.IO gives up on a server that has turned it away, but such a cause may pass.
    clearTimeout(this.#retry);
    if (!this.#socket.active) this.#retry = setTimeout(() => this.#socket.connect(), RETRY_MS);
  }

  #abandonCalls(): void {
    for (const settle of this.#unanswered) settle(null);
  }

  #probe(): void {
    if (this.status === 'online') this.send('ping', {}, () => {});
  }
}
