import type { IncomingMessage, Server as HttpServer } from 'node:http';
import type { Http2SecureServer } from 'node:http2';
import { setImmediate as nextTurnOfTheLoop } from 'node:timers/promises';
import { PROTOCOL } from '@turnsmith/client';
import type { Refusal } from '@turnsmith/core';
import { Server, type Socket } from 'socket.io';
import { addressOf, originFault, type Trust } from '../http/sender.js';
import { limitConcurrency } from '../limit-concurrency.js';
import { refusalOf } from '../refusals.js';
import type { CallHandler } from './call-handler.js';
import { ClientSocket } from './client-socket.js';
import { TEXT_PARSER } from './text-parser.js';
import { watchTraffic } from './traffic.js';
import { AddressQuotas, type Quota } from './address-quotas.js';

const RELOAD = refusalOf('reload', 'This page and the server are of different versions. Reload the page.');
const CROWDED = refusalOf(
  'too-many-connections',
  'Too many connections come from your address. Close some tabs.',
);
/** Sockets past the limit are let in this far, only to be told why they cannot stay. */
const ROOM_TO_REFUSE = 16;
/** A crowd is let in by this many, with the moves of those who are playing in between. */
const SOCKETS_AT_A_TIME = 25;
/** A socket that does not read its goodbye is waited for this long. */
const GOODBYE_MS = 1000;

/** Lets sockets in, or turns them away. */
export class SocketServer {
  readonly #handler: CallHandler;
  readonly #trust: Trust;
  readonly #quotas: AddressQuotas;
  readonly #admitted = new WeakMap<IncomingMessage, { readonly quota: Quota; mayJoin: boolean }>();
  readonly #requests = new Set<IncomingMessage>();
  readonly #io: Server;
  #refused = 0;
  #dropped = 0;

  constructor(handler: CallHandler, trust: Trust) {
    this.#handler = handler;
    this.#trust = trust;
    this.#quotas = new AddressQuotas(handler.limits);
    const inTurnToEnter = limitConcurrency(SOCKETS_AT_A_TIME);
    this.#io = new Server({
      path: '/api/socket',
      serveClient: false,
      parser: TEXT_PARSER,
      transports: ['websocket'],
      maxHttpBufferSize: PROTOCOL.maxMessageBytes,
      connectTimeout: 10_000,
      pingTimeout: 15_000,
      allowRequest: (request, answer) => {
        // Until its upgrade a socket has no one to hear its errors, and an unheard one would end the process.
        request.socket.on('error', () => {});
        void inTurnToEnter(() => nextTurnOfTheLoop()).then(() => {
          const fault = this.#admit(request);
          if (fault !== null) this.#refused++;
          answer(fault, fault === null);
        });
      },
    });
    this.#io.use((socket, next) => {
      const refusal = this.#judge(socket);
      if (!refusal) return next();
      this.#refused++;
      next(Object.assign(new Error(refusal.message), { data: refusal }));
      setImmediate(() => socket.conn.close());
    });
    this.#io.on(
      'connection',
      (socket) => new ClientSocket(socket, this.#admitted.get(socket.request)!.quota, handler),
    );
  }

  attach(server: HttpServer | Http2SecureServer): void {
    const { limits, logger } = this.#handler;
    this.#io.attach(server);
    this.#io.engine.on('connection', (connection: Socket['conn']) =>
      watchTraffic(connection, limits, (cause) => {
        const { socket } = connection.request;
        if (socket.destroyed) return;
        this.#dropped++;
        logger.problem('dropped a socket', cause);
        socket.destroy();
      }),
    );
  }

  /** The sockets that are open now, and those that were refused or dropped so far. */
  counts(): { readonly open: number; readonly refused: number; readonly dropped: number } {
    return { open: this.#requests.size, refused: this.#refused, dropped: this.#dropped };
  }

  /** Hangs up on everyone, after what has been said to them. The HTTP server is left to its owner. */
  async close(): Promise<void> {
    await new Promise((resolve) => setImmediate(resolve));
    this.#io.engine?.close();
    for (const { socket } of this.#requests) socket.destroySoon();
    setTimeout(() => this.#requests.forEach(({ socket }) => socket.destroy()), GOODBYE_MS).unref();
  }

  #admit(request: IncomingMessage): string | null {
    const { limits, logger, isClosing } = this.#handler;
    if (isClosing) return 'The server is closing.';
    const fault = originFault(request, this.#trust);
    if (fault) {
      logger.problem('refused a socket', fault);
      return 'This origin may not connect.';
    }
    const quota = this.#quotas.at(addressOf(request, this.#trust));
    if (quota.sockets >= limits.connectionsPerAddress + ROOM_TO_REFUSE || !quota.calls.take(1))
      return CROWDED.message;
    if (request.socket.destroyed) return 'The socket is closed.';
    this.#admitted.set(request, { quota, mayJoin: quota.sockets < limits.connectionsPerAddress });
    quota.sockets++;
    this.#requests.add(request);
    request.socket.once('close', () => {
      quota.sockets--;
      this.#requests.delete(request);
    });
    return null;
  }

  #judge({ handshake, request }: Socket): Refusal | null {
    if (handshake.auth.protocol !== PROTOCOL.version) return RELOAD;
    const admission = this.#admitted.get(request);
    if (!admission?.mayJoin) return CROWDED;
    // A connection joins once, or it could have any number of allowances and windows.
    admission.mayJoin = false;
    return null;
  }
}
