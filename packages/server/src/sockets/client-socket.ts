import { parseCall, type CallName, type Calls } from '@turnsmith/client';
import { InputError, ONLOOKER, phrase, phraseOf, type Refusal } from '@turnsmith/core';
import type { Socket } from 'socket.io';
import { Encoded } from '../encoded.js';
import { isRefusal, NO_SEAT, refusalOf } from '../refusals.js';
import type { Room } from '../rooms/room.js';
import { seatFor, TIME_TO_SHOW_MS, Window, type Outlet } from '../rooms/window.js';
import { decideStep, type StepRequest } from '../tables/decide-play.js';
import { keyOf } from '../tables/secrets.js';
import type { Table } from '../tables/table.js';
import { Allowance } from './allowance.js';
import type { CallHandler } from './call-handler.js';
import { costOf } from './traffic.js';
import { BURST_SECONDS, type Quota } from './address-quotas.js';

type Respond = (answer: unknown) => void;

const TOO_FAST = refusalOf('too-fast', 'That is too many calls at once. Slow down.');
const NO_WINDOW = refusalOf('no-window', 'That table is not open on this connection.');
const TOO_MANY_WINDOWS = refusalOf('too-many-windows', 'Too many tables are open on this connection.');
const NO_ONLOOKERS = refusalOf('no-onlookers', 'This game cannot be watched.');
const TOO_MANY_ONLOOKERS = refusalOf('too-many-onlookers', 'Too many people are watching this table.');
const OTHER_RULES = refusalOf(
  'reload',
  'This page and the server have different versions of the rules. Reload the page.',
);
const SERVER_FAULT = refusalOf('server-failed', 'The server ran into an error.');

/** These calls cost more than their size, for what they read or send. */
const EXTRA_COST: Readonly<Partial<Record<CallName, number>>> = {
  create: 2,
  watch: 1,
  start: 2,
  describe: 10,
  listOpen: 10,
  subscribe: 100,
  unsubscribe: 10,
  eraseChat: 100,
  record: 10,
};

const EXPIRED = refusalOf('expired', 'That reached the server too late.');

/** A link that stalls may deliver a call long after its caller was told that it failed, and has changed their mind. */
function hasExpired(ask: unknown): boolean {
  const { until } = Object(ask) as { readonly until?: unknown };
  return typeof until === 'number' && until < Date.now();
}

/** One socket: it checks and answers each call, and keeps its windows. */
export class ClientSocket {
  readonly #socket: Socket;
  readonly #quota: Quota;
  readonly #handler: CallHandler;
  readonly #calls: Allowance;
  readonly #windows = new Map<number, { readonly room: Room; readonly window: Window }>();
  /** Of the packet that is being handled. */
  #packetCost = 1;
  #unanswered = 0;

  constructor(socket: Socket, quota: Quota, handler: CallHandler) {
    const { callsPerSecond } = handler.limits;
    this.#socket = socket;
    this.#quota = quota;
    this.#handler = handler;
    this.#calls = new Allowance(callsPerSecond * BURST_SECONDS, callsPerSecond);
    socket.conn.on('packet', (packet) => (this.#packetCost = costOf(packet)));
    socket.onAny((name: CallName, ask: unknown, acknowledge: unknown) =>
      this.#onCall(name, ask, acknowledge),
    );
    socket.on('disconnect', () => {
      for (const id of this.#windows.keys()) this.#closeWindow(id);
    });
  }

  #onCall(name: CallName, ask: unknown, acknowledge: unknown): void {
    // It gets no answer, so it asks again once it has found a server.
    if (this.#handler.isClosing) return;
    const reply =
      typeof acknowledge === 'function' ? (acknowledge as (...reply: unknown[]) => void) : () => {};
    if (!this.#mayCall(name)) reply(TOO_FAST);
    else if (hasExpired(ask)) reply(EXPIRED);
    else void this.#serve(name, ask, reply);
  }

  #mayCall(name: CallName): boolean {
    const extra = typeof name === 'string' && Object.hasOwn(EXTRA_COST, name) ? EXTRA_COST[name]! : 0;
    const cost = this.#packetCost + extra;
    const hasRoom = this.#unanswered < this.#handler.limits.callsPerSecond * BURST_SECONDS;
    return hasRoom && this.#calls.take(cost) && this.#quota.calls.take(cost);
  }

  /** Socket.IO sends only the first reply, so a call that has responded by itself is not answered twice. */
  async #serve(name: CallName, ask: unknown, reply: (...reply: unknown[]) => void): Promise<void> {
    this.#unanswered++;
    try {
      const answer = await this.#answer(name, ask, (early) => reply(null, early));
      if (isRefusal(answer)) reply(answer);
      else reply(null, answer);
    } catch (error) {
      if (!(error instanceof InputError)) this.#handler.logger.problem('a call failed', error);
      reply(error instanceof InputError ? refusalOf(error.code, phraseOf(error)) : SERVER_FAULT);
    }
    this.#unanswered--;
  }

  #answer(name: CallName, ask: unknown, respond: Respond): unknown {
    const handler = this.#handler;
    switch (name) {
      case 'move': {
        const { window, id, mark, turn, move, seenPly } = parseCall(name, ask);
        return this.#step(window, (seat) => ({ type: name, seat, id, mark, turn, move, seenPly }), respond);
      }
      case 'undo':
      case 'redo': {
        const { window, id, mark } = parseCall(name, ask);
        return this.#step(window, (seat) => ({ type: name, seat, id, mark }), respond);
      }
      case 'watch':
        return this.#watch(parseCall(name, ask), respond);
      case 'unwatch':
        return this.#closeWindow(parseCall(name, ask).window);
      case 'create':
        return handler.create(parseCall(name, ask), this.#quota);
      case 'describe':
        return handler.describe(parseCall(name, ask));
      case 'claim':
        return handler.claim(parseCall(name, ask));
      case 'setSeat':
        return handler.setSeat(parseCall(name, ask));
      case 'leave':
        return handler.leave(parseCall(name, ask));
      case 'return':
        return handler.comeBack(parseCall(name, ask));
      case 'resign':
        return handler.resign(parseCall(name, ask));
      case 'callOff':
        return handler.callOff(parseCall(name, ask));
      case 'handOver':
        return handler.handOver(parseCall(name, ask));
      case 'rematch':
        return handler.rematch(parseCall(name, ask), this.#quota);
      case 'declineRematch':
        return handler.declineRematch(parseCall(name, ask));
      case 'listOpen':
        return handler.listOpen(parseCall(name, ask));
      case 'setListed':
        return handler.setListed(parseCall(name, ask));
      case 'start':
        return handler.start(parseCall(name, ask));
      case 'askForSeat':
        return handler.askForSeat(parseCall(name, ask));
      case 'withdrawSeatRequest':
        return handler.withdrawSeatRequest(parseCall(name, ask));
      case 'answerSeatRequest':
        return handler.answerSeatRequest(parseCall(name, ask));
      case 'say':
        return handler.say(parseCall(name, ask));
      case 'eraseChat':
        return handler.eraseChat(parseCall(name, ask));
      case 'unsubscribe':
        return handler.unsubscribe(parseCall(name, ask));
      case 'subscribe':
        return handler.subscribe(parseCall(name, ask), this.#socket.handshake.headers.origin);
      case 'record':
        return handler.record(parseCall(name, ask));
      default:
        // A ping, or a name that is refused here.
        parseCall(name, ask);
        return null;
    }
  }

  #step(id: number, stepOf: (seat: number) => StepRequest, respond: Respond): Promise<unknown> | Refusal {
    const open = this.#windows.get(id);
    if (!open) return NO_WINDOW;
    const { room, window } = open;
    const decide = (table: Table): ReturnType<typeof decideStep> => {
      const seat = table.ledger.seatOf(window.key);
      return seat === null ? NO_SEAT : decideStep(table, stepOf(seat));
    };
    return room.change(decide, (_table, update) => respond(update), window);
  }

  #watch(ask: Calls['watch']['ask'], respond: Respond): Promise<unknown> {
    const { rooms } = this.#handler;
    const room = rooms.get(ask.table);
    return room.open(
      (table) => this.#windowOn(table, room, ask),
      (window, update) => {
        const replaced = this.#windows.get(ask.window);
        this.#windows.set(ask.window, { room, window });
        rooms.onOpened(room);
        // The socket may have gone while the table was read.
        if (!this.#socket.connected) this.#closeWindow(ask.window);
        if (replaced) rooms.closeWindow(replaced.room, replaced.window);
        respond(new Encoded(`{"now":${Date.now()},"update":${update.json}}`));
      },
    );
  }

  #windowOn(table: Table, room: Room, ask: Calls['watch']['ask']): Window | Refusal {
    const { ledger, hosted } = table;
    const { limits, features } = this.#handler;
    const { game } = ledger.created;
    if (!this.#socket.connected) return NO_WINDOW;
    if (this.#windows.size >= limits.windowsPerConnection) return TOO_MANY_WINDOWS;
    if (ask.game !== game) return refusalOf('wrong-game', phrase('This is a table of “{game}”.', { game }));
    if (ask.rulesVersion !== (hosted.game.rulesVersion ?? 1)) return OTHER_RULES;
    const key = ask.token && keyOf(ask.token);
    const seat = seatFor(table, key);
    if (isRefusal(seat)) return seat;
    if (seat === ONLOOKER && !hosted.game.publicView) return NO_ONLOOKERS;
    // A seat's own devices are counted apart, so that a crowd cannot lock a player out.
    if ([...room.windows].filter((other) => other.key === key).length >= limits.onlookersPerTable)
      return TOO_MANY_ONLOOKERS;
    const outlet: Outlet = {
      hasChat: features.hasChat,
      isInSight: () => this.#isInSight(),
      update: (update: Encoded) => void this.#socket.emit('update', ask.window, update),
      closed: (reason: Refusal) => {
        this.#closeWindow(ask.window);
        this.#socket.emit('closed', ask.window, reason);
      },
    };
    return new Window(key, outlet, ask.since);
  }

  /** The page is asked each time, since a link that has died or a page that is frozen can tell of nothing. */
  #isInSight(): Promise<boolean> {
    return this.#socket
      .timeout(TIME_TO_SHOW_MS)
      .emitWithAck('isInSight')
      .then(
        (answer) => answer === true,
        () => false,
      );
  }

  #closeWindow(id: number): null {
    const open = this.#windows.get(id);
    this.#windows.delete(id);
    if (open) this.#handler.rooms.closeWindow(open.room, open.window);
    return null;
  }
}
