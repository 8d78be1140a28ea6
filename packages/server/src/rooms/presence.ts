import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Bus } from '../storage/backend.js';
import type { Attendance } from '../tables/picture.js';
import { TIME_TO_SHOW_MS, type Window } from './window.js';

/** A room, as far as presence needs it. */
export interface Watched {
  readonly id: string;
  readonly windows: ReadonlySet<Window>;
  refresh(): void;
}

/** Without a table it only says that its process is alive. */
interface Message {
  readonly from: string;
  readonly table?: string;
  readonly attendance?: Attendance;
  readonly wantsAnswer?: boolean;
  /** The keys about which a process asks that need not have the table open, and those of them that answer it. */
  readonly whoLooks?: readonly string[];
  readonly lookers?: readonly string[];
}

/** Who has a table in sight, as far as the other processes have said. */
interface Question {
  readonly table: string;
  readonly lookers: string[];
  readonly awaited: Set<string>;
}

const HEARTBEAT_MS = 3000;
const SILENCE_MS = 10_000;
/** A process that has just started may not have heard of all the others, so it always waits a little. */
const TIME_TO_ANSWER_MS = { least: 250, most: TIME_TO_SHOW_MS + 500 };

function attendanceHere({ windows }: Watched): Attendance {
  const keys = [...windows].flatMap(({ key }) => key ?? []);
  return { keys: [...new Set(keys)], onlookers: windows.size - keys.length };
}

async function lookersHere(room: Watched | undefined, keys: readonly string[]): Promise<string[]> {
  const asked = [...(room?.windows ?? [])].filter(({ key }) => key !== undefined && keys.includes(key));
  const answers = await Promise.all(asked.map(({ outlet }) => outlet.isInSight()));
  return keys.filter((key) => asked.some((window, index) => window.key === key && answers[index]));
}

/** Who has which table open. It is never stored: processes tell each other, and forget one that falls silent. */
export class Presence {
  readonly #name = randomUUID();
  readonly #bus: Bus | null;
  readonly #watched = new Map<
    string,
    { readonly room: Watched; readonly elsewhere: Map<string, Attendance> }
  >();
  readonly #lastHeard = new Map<string, number>();
  readonly #questions = new Set<Question>();
  readonly #heartbeat: NodeJS.Timeout | undefined;
  #sent = 0;

  constructor(bus: Bus | null) {
    this.#bus = bus;
    this.#heartbeat = bus ? setInterval(() => this.#beat(), HEARTBEAT_MS) : undefined;
  }

  attendanceOf(room: Watched): Attendance {
    const here = attendanceHere(room);
    const elsewhere = this.#watched.get(room.id)?.elsewhere;
    if (!elsewhere?.size) return here;
    const all = [here, ...elsewhere.values()];
    return {
      keys: all.flatMap(({ keys }) => keys),
      onlookers: all.reduce((sum, { onlookers }) => sum + onlookers, 0),
    };
  }

  /** Those of `keys` whose people have the table in sight, at any process that answers in time. */
  async lookersAt(room: Watched, keys: readonly string[]): Promise<string[]> {
    const here = lookersHere(room, keys);
    if (!this.#bus) return here;
    const question: Question = { table: room.id, lookers: [], awaited: new Set(this.#lastHeard.keys()) };
    this.#questions.add(question);
    this.#send({ from: this.#name, table: room.id, whoLooks: keys });
    const { least, most } = TIME_TO_ANSWER_MS;
    let waited = 0;
    do await sleep(least);
    while (question.awaited.size > 0 && (waited += least) < most);
    this.#questions.delete(question);
    return [...(await here), ...question.lookers];
  }

  /** To be called when a window has opened or closed. */
  onChanged(room: Watched): void {
    if (!this.#bus) return;
    const isNew = room.windows.size > 0 && !this.#watched.has(room.id);
    if (isNew) this.#watched.set(room.id, { room, elsewhere: new Map() });
    if (room.windows.size === 0) this.#watched.delete(room.id);
    this.#tell(room, isNew);
  }

  onMessage(text: string): void {
    const { from, table, attendance, wantsAnswer, whoLooks, lookers } = JSON.parse(text) as Message;
    if (from === this.#name) return;
    const isStranger = !this.#lastHeard.has(from);
    this.#lastHeard.set(from, Date.now());
    // It may be one that was given up for dead, with its people still there.
    if (isStranger) this.askAgain();
    const watched = table === undefined ? undefined : this.#watched.get(table);
    if (whoLooks)
      void lookersHere(watched?.room, whoLooks).then((here) =>
        this.#send({ from: this.#name, table, lookers: here }),
      );
    if (lookers) this.#noteLookers(from, table!, lookers);
    if (!watched || !attendance) return;
    watched.elsewhere.set(from, attendance);
    watched.room.refresh();
    if (wantsAnswer) this.#tell(watched.room, false);
  }

  /** After messages may have been lost. */
  askAgain(): void {
    for (const { room } of this.#watched.values()) this.#tell(room, true);
  }

  /** Forgets what other processes have said, since their goodbyes may have been lost. */
  forgetOthers(): void {
    for (const name of this.#lastHeard.keys()) this.#forget(name);
  }

  close(): void {
    clearInterval(this.#heartbeat);
  }

  #noteLookers(from: string, table: string, lookers: readonly string[]): void {
    for (const question of this.#questions) {
      if (question.table !== table) continue;
      question.lookers.push(...lookers);
      question.awaited.delete(from);
    }
  }

  #tell(room: Watched, wantsAnswer: boolean): void {
    this.#send({ from: this.#name, table: room.id, attendance: attendanceHere(room), wantsAnswer });
  }

  #send(message: Message): void {
    // Numbered, because PostgreSQL drops a notice that equals an earlier one of the same transaction.
    this.#bus?.announce(JSON.stringify({ ...message, number: this.#sent++ }));
  }

  #beat(): void {
    this.#send({ from: this.#name });
    for (const [name, heard] of this.#lastHeard) if (Date.now() - heard > SILENCE_MS) this.#forget(name);
  }

  #forget(name: string): void {
    this.#lastHeard.delete(name);
    for (const { room, elsewhere } of this.#watched.values()) if (elsewhere.delete(name)) room.refresh();
  }
}
