import { readDeck } from '@turnsmith/inlay';

export function isDeck(bytes: Uint8Array): boolean {
  try {
    readDeck(bytes);
    return true;
  } catch {
    return false;
  }
}
