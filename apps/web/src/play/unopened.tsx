import type { ReactNode } from 'react';
import { downloadStored } from '../saves/download.js';
import type { UnreadableSave } from '../saves/save-store.js';
import { DeadEnd } from '../ui/dead-end.js';

export function Unopened({ save }: { readonly save: UnreadableSave | null }): ReactNode {
  if (!save) {
    return (
      <DeadEnd
        title="This game is not here"
        cause="This browser has no saved game at this address."
        advice="It was deleted, or played in another browser. To move a game, export it there and import it here."
      />
    );
  }
  return (
    <DeadEnd title="This save cannot be read" cause={save.cause} advice="It is kept as it is.">
      <button type="button" className="button primary" onClick={() => downloadStored(save.id, save.stored)}>
        Download the save
      </button>
    </DeadEnd>
  );
}
