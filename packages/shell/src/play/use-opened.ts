import { phraseOf } from '@turnsmith/core';
import { useState } from 'react';
import { useStore } from 'zustand';
import type { SaveSlot } from '../saves/save-slot.js';
import type { UnreadableSave } from '../saves/save-store.js';
import { useFollowSaves } from '../saves/use-follow.js';

/** What `open` makes of a save, or why it refuses it. */
function tryToOpen<Opened>(slot: SaveSlot, open: () => Opened): Opened | UnreadableSave {
  try {
    return open();
  } catch (error) {
    return { problem: 'unreadable', id: slot.held.id, stored: slot.held.save, cause: phraseOf(error) };
  }
}

/** Opens a save, and opens it again each time that another tab has changed it. `open` is given what it replaces. */
export function useOpened<Opened extends object>(
  slot: SaveSlot,
  open: (previous?: Opened) => Opened,
): Opened | UnreadableSave {
  useFollowSaves(() => slot.catchUp());
  const followed = useStore(slot.state, (state) => state.followed);
  const [last, setLast] = useState(() => ({ followed, opened: tryToOpen(slot, open) }));
  if (last.followed !== followed) {
    const previous = 'problem' in last.opened ? undefined : last.opened;
    setLast({ followed, opened: tryToOpen(slot, () => open(previous)) });
  }
  return last.opened;
}
