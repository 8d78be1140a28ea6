import { createHash } from 'node:crypto';

function hash(purpose: string, text: string): string {
  return createHash('sha256').update(`${purpose}:${text}`).digest('hex');
}

/** What is stored of a seat token. A token is random and long, so a plain hash is enough. */
export function keyOf(token: string): string {
  return hash('seat', token);
}

/** A table's id follows from its creator's token, so that asking twice makes one table. */
export function tableIdFor(token: string): string {
  return hash('table', token).slice(0, 24);
}

/** Everyone who asks for a rematch arrives at the same table. The host's key keeps it from being guessed early. */
export function rematchIdFor(table: string, hostKey: string, closedBefore: number): string {
  return hash('rematch', table + hostKey + (closedBefore || '')).slice(0, 24);
}
