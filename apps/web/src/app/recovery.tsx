import { Component, type ReactNode } from 'react';
import { downloadRecord } from '../saves/download.js';
import { SaveSlot } from '../saves/save-slot.js';
import { DeadEnd } from '../ui/dead-end.js';
import { messageOf } from './message-of.js';
import { useServices } from './services.js';

export function Recovery({ error }: { readonly error: unknown }): ReactNode {
  const { saves } = useServices();
  const query = new URLSearchParams(location.search);
  const id = query.get('save') ?? query.get('replay');
  const exportGame = async (id: string): Promise<void> => {
    const slot = await saves.open(id);
    if (slot instanceof SaveSlot) downloadRecord(slot.held.save.record);
  };
  return (
    <DeadEnd
      title="Something went wrong"
      cause={messageOf(error)}
      advice={id ? 'Your moves are kept. Reload to go on from the last one.' : 'Your saved games are kept.'}
    >
      <button type="button" className="button primary" onClick={() => location.reload()}>
        Reload
      </button>
      {id && (
        <button type="button" className="button" onClick={() => void exportGame(id)}>
          Export the game
        </button>
      )}
    </DeadEnd>
  );
}

interface BoundaryState {
  readonly failure?: { readonly error: unknown };
}

export class RecoveryBoundary extends Component<{ readonly children: ReactNode }, BoundaryState> {
  override state: BoundaryState = {};

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { failure: { error } };
  }

  override render(): ReactNode {
    return this.state.failure ? <Recovery error={this.state.failure.error} /> : this.props.children;
  }
}
