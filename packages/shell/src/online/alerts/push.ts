// Web Push, by which the server calls a person whose page is closed or asleep.
import { connect, describeServer, type Connection } from '@turnsmith/client';
import type { Services } from '../../app/services.js';
import type { Memory } from '../../settings/memory.js';
import { serverUrl } from '../addresses.js';
import { keyOf, Tickets, type Ticket } from '../tickets.js';

/** What the server has been told: this browser's push address, and the keys of the tickets that it is for. */
interface Told {
  readonly endpoint?: string;
  readonly tickets: readonly string[];
}

const TOLD = 'online:push';

function readTold(memory: Memory): Told {
  const { endpoint, tickets } = Object(memory.get(TOLD)) as Partial<Told>;
  return { endpoint, tickets: Array.isArray(tickets) ? tickets : [] };
}

/** The server's worker has a scope of its own, beside that of any worker which caches the app. */
function workerScope(): string {
  return new URL('api/', serverUrl()).href;
}

async function findWorker(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker?.getRegistration(workerScope());
  return registration?.scope === workerScope() ? registration : undefined;
}

async function startWorker(icon: string | undefined): Promise<ServiceWorkerRegistration> {
  const script = new URL('notices.js', workerScope());
  // A bundler writes a small picture into its address, which would then be too long.
  if (icon && !icon.startsWith('data:')) script.searchParams.set('icon', new URL(icon, location.href).href);
  const registration = await navigator.serviceWorker.register(script);
  const starting = registration.installing ?? registration.waiting;
  while (!registration.active && starting && starting.state !== 'redundant')
    await new Promise((resolve) => starting.addEventListener('statechange', resolve, { once: true }));
  return registration;
}

function subscribeBrowser(
  { pushManager }: ServiceWorkerRegistration,
  key: string,
): Promise<PushSubscription> {
  const subscribe = (): Promise<PushSubscription> =>
    pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  return subscribe().catch(async (error: unknown) => {
    // A server with a new database has new keys, and a browser keeps one subscription at a time.
    const isForOtherKey = error instanceof DOMException && error.name === 'InvalidStateError';
    if (!isForOtherKey) throw error;
    await (await pushManager.getSubscription())?.unsubscribe();
    return subscribe();
  });
}

async function withServer(call: (connection: Connection) => Promise<void>): Promise<void> {
  const connection = connect(serverUrl());
  await call(connection).finally(() => connection.close());
}

/** Whether the server sends this browser the notices of that seat, or with no ticket those of any. */
export function isPushed(memory: Memory, ticket?: Ticket): boolean {
  const { endpoint, tickets } = readTold(memory);
  return endpoint !== undefined && (!ticket || tickets.includes(keyOf(ticket)));
}

/**
 * Has the server send the notices of all this browser's seats, and says whether it will. It is told again of `open`,
 * in case it has dropped that. It rejects if the browser or its push service refuses, or the server cannot be reached.
 */
export async function startPush({ memory, options }: Services, open?: Ticket): Promise<boolean> {
  const { pushKey } = await describeServer(serverUrl());
  if (pushKey === null || !('PushManager' in globalThis)) {
    memory.set(TOLD, undefined);
    return false;
  }
  const subscription = await subscribeBrowser(await startWorker(options.logo), pushKey);
  await reportShownTable();
  const { endpoint } = subscription;
  const told = readTold(memory);
  const held = new Tickets(memory).all();
  const isKnown = (key: string): boolean =>
    told.endpoint === endpoint && told.tickets.includes(key) && key !== (open && keyOf(open));
  const untold = held.filter((ticket) => !isKnown(keyOf(ticket)));
  await withServer((server) => server.subscribe(subscription.toJSON(), untold));
  memory.set(TOLD, { endpoint, tickets: held.map(keyOf) } satisfies Told);
  return true;
}

/** Either step alone stops the notices, so this works with the link down too. */
export async function stopPush(memory: Memory): Promise<void> {
  const { endpoint } = readTold(memory);
  memory.set(TOLD, undefined);
  const subscription = await (await findWorker())?.pushManager.getSubscription();
  await Promise.allSettled([
    subscription?.unsubscribe(),
    endpoint && withServer((server) => server.unsubscribe(endpoint)),
  ]);
}

/** Tells the worker which table this page shows, if any, so that a tap on its notice comes here. */
export async function reportShownTable(): Promise<void> {
  const worker = await findWorker();
  worker?.active?.postMessage(new URLSearchParams(location.search).get('table') ?? '');
}

/** For when the person is looking at the table. */
export async function dismissNotices(table: string): Promise<void> {
  const shown = await (await findWorker())?.getNotifications({ tag: table });
  for (const notification of shown ?? []) notification.close();
}
