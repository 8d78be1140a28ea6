// Imported only when someone picks a file, since the reader's libraries are large.
import { readDeck } from 'turnsmith/inlay';

export { readDeck };

export function isDeckFile(file: Uint8Array): boolean {
  try {
    readDeck(file);
    return true;
  } catch {
    return false;
  }
}
