import { Presence } from './presence.js';
import { Room, type RoomServices } from './room.js';
import type { Window } from './window.js';

export type RoomsServices = Omit<RoomServices, 'attendanceOf'>;

/** How many tables that no one has open stay in memory. */
const SPARE_ROOMS = 500;

/** The tables in memory: those that are open or busy, and a bounded number of the latest others. */
export class Rooms {
  readonly #services: RoomServices;
  readonly #presence: Presence;
  readonly #all = new Map<string, Room>();
  /** Those without a window, the least recently used first. */
  readonly #spare = new Set<Room>();

  constructor(services: RoomsServices) {
    this.#presence = new Presence(services.store.bus);
    this.#services = { ...services, attendanceOf: (room) => this.#presence.attendanceOf(room) };
  }

  get size(): number {
    return this.#all.size;
  }

  /** Starts to follow outages, and what other processes do. */
  async listen(): Promise<void> {
    const { store, uptime, logger } = this.#services;
    uptime.onOutage = () => this.#refreshAll();
    await store.bus?.listen({
      onMove: (table, ply) => this.#all.get(table)?.refresh(ply),
      onMessage: (text) => {
        try {
          this.#presence.onMessage(text);
        } catch (error) {
          logger.problem('a message on the database’s channel is not ours', error);
        }
      },
      onResumed: () => {
        this.#refreshAll();
        this.#presence.forgetOthers();
        this.#presence.askAgain();
      },
    });
  }

  /** Use it at once: an idle room may be forgotten at the next call. */
  get(table: string): Room {
    const room = this.#all.get(table) ?? new Room(table, this.#services);
    this.#all.set(table, room);
    if (room.windows.size === 0) this.#keepSpare(room);
    return room;
  }

  /** The keys of the people who have the table open, as far as this process has heard. */
  presentAt(table: string): readonly string[] {
    return this.#presence.attendanceOf(this.get(table)).keys;
  }

  /** Those of `keys` whose people have the table in sight. */
  lookersAt(table: string, keys: readonly string[]): Promise<string[]> {
    return this.#presence.lookersAt(this.get(table), keys);
  }

  onOpened(room: Room): void {
    this.#spare.delete(room);
    this.#presence.onChanged(room);
  }

  closeWindow(room: Room, window: Window): void {
    if (!room.windows.delete(window)) return;
    this.#presence.onChanged(room);
    if (room.windows.size === 0) this.#keepSpare(room);
    else room.refresh();
  }

  /** Resolves once every call that was begun is answered. */
  async close(): Promise<void> {
    this.#presence.close();
    await Promise.all(Array.from(this.#all.values(), (room) => room.close()));
  }

  #refreshAll(): void {
    for (const room of this.#all.values()) room.refresh('all');
  }

  #keepSpare(latest: Room): void {
    this.#spare.delete(latest);
    for (const room of this.#spare) {
      if (this.#spare.size < SPARE_ROOMS) break;
      if (!room.isIdle) continue;
      this.#spare.delete(room);
      this.#all.delete(room.id);
    }
    this.#spare.add(latest);
  }
}
