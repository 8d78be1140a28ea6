import type { Socket } from 'socket.io';
import type { Limits } from '../limits.js';
import { Allowance } from './allowance.js';
import { BURST_SECONDS } from './address-quotas.js';

type Packet = { readonly data?: { readonly length: number } };

const CHARACTERS_A_CALL = 1000;
/** How far past its rate of calls a client is told "too fast", before it counts as not listening. */
const TOLERANCE = 5;
const SPARE_PACKETS = 1000;

/** One, and one more for each thousand characters. */
export function costOf({ data }: Packet): number {
  return 1 + Math.floor((data?.length ?? 0) / CHARACTERS_A_CALL);
}

/** Watches every packet of a connection, whatever it holds, for a flood and for a client that does not read. */
export function watchTraffic(
  connection: Socket['conn'],
  limits: Limits,
  hangUp: (cause: string) => void,
): void {
  const rate = limits.callsPerSecond;
  const packets = new Allowance(rate * BURST_SECONDS + SPARE_PACKETS, rate * TOLERANCE);
  let backlog = 0;
  connection.on('packet', (packet: Packet) => {
    if (!packets.take(costOf(packet))) hangUp('it floods');
  });
  connection.on('packetCreate', ({ data }: Packet) => {
    if (backlog > limits.backlogBytes) hangUp('it does not read');
    backlog += data?.length ?? 0;
  });
  // Packets are flushed only once the system has taken the ones before.
  connection.on('flush', () => (backlog = 0));
}
