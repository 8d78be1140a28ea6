import type { ReactNode } from 'react';
import { Link, showAgain } from '../app/navigation.js';
import { downloadRecord, downloadStored } from '../saves/download.js';
import { STORAGE_FAILURES } from '../saves/save-database.js';
import type { SaveSlot } from '../saves/save-slot.js';
import type { UnopenedSave } from '../saves/save-store.js';
import { DeadEnd } from '../ui/dead-end.js';

interface UnopenedProps {
  readonly save: UnopenedSave;
  /** The start link that the address has beside the save. */
  readonly startLink?: string;
}

export function Unopened({ save, startLink }: UnopenedProps): ReactNode {
  const startAnew = startLink && (
    <Link to={startLink} className="button">
      Start a new game
    </Link>
  );
  if (save.problem === 'unreadable') {
    return (
      <DeadEnd title="This save cannot be read" cause={save.cause} advice="It is kept as it is.">
        <button type="button" className="button primary" onClick={() => downloadStored(save.id, save.stored)}>
          Download the save
        </button>
      </DeadEnd>
    );
  }
  if (save.problem === 'missing') {
    return (
      <DeadEnd
        title="This game is not here"
        cause="This browser has no saved game at this address."
        advice="It was deleted, or played in another browser. To move a game, export it there and import it here."
      >
        {startAnew}
      </DeadEnd>
    );
  }
  return (
    <DeadEnd
      title="This game cannot be opened"
      cause={`Saved games cannot be read: ${STORAGE_FAILURES[save.problem]}.`}
      advice="Moves that were made while it was so are gone, unless you exported them. What was saved before is untouched."
    >
      <button type="button" className="button primary" onClick={showAgain}>
        Try again
      </button>
      {startAnew}
    </DeadEnd>
  );
}

/** Stands in for a game that was deleted while this tab had it open. */
export function Deleted({ slot }: { readonly slot: SaveSlot }): ReactNode {
  return (
    <DeadEnd
      title="This game was deleted"
      cause="It was deleted in another window, or with the browser’s site data."
      advice="This window still has its moves, until you leave."
    >
      <button type="button" className="button primary" onClick={() => slot.restore()}>
        Bring it back
      </button>
      <button type="button" className="button" onClick={() => downloadRecord(slot.held.save.record)}>
        Export
      </button>
    </DeadEnd>
  );
}
