import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Link, navigate } from '../app/navigation.js';
import { useServices } from '../app/services.js';
import { useArrival } from '../app/use-arrival.js';
import { idOf } from '../games/game-entry.js';
import { useRemembered } from '../settings/use-settings.js';
import { Icon } from '../ui/icon.js';
import { Problem } from '../ui/problem.js';
import { EditDialog } from './edit-dialog.js';
import { NewGameDialog } from './new-game-dialog.js';
import { RequestsPanel, StatePanel } from './position-panels.js';
import { SaveTestDialog } from './save-test-dialog.js';
import { readShowing, Seats, SHOWINGS } from './seats.js';
import { describeStep, TimelinePanel } from './timeline-panel.js';
import { useBots } from './use-bots.js';
import type { WorkbenchState, WorkbenchStore } from './workbench-store.js';

const DIALOGS = { 'New game': NewGameDialog, 'Edit position': EditDialog, 'Save as test': SaveTestDialog };

function problemOf({ playthrough: { steps, stop, positions }, at, failure }: WorkbenchState): string | null {
  if (failure !== null || stop === null) return failure;
  if (at < 0) return `The game cannot be set up. ${stop}`;
  const stopped = positions.length - 1;
  return `Step ${stopped + 1} (${describeStep(steps[stopped]!)}) can no longer be played. ${stop}`;
}

function GameChoice({ id }: { readonly id: string }): ReactNode {
  const { listings } = useServices().catalog;
  if (listings.length === 1) return <strong>{listings[0]!.title}</strong>;
  return (
    <select
      className="input"
      aria-label="Game"
      value={id}
      onChange={({ target }) => navigate(`page=studio&game=${encodeURIComponent(target.value)}`)}
    >
      {listings.map((listing) => (
        <option key={listing.id} value={listing.id}>
          {listing.title}
        </option>
      ))}
    </select>
  );
}

export function Workbench({ store }: { readonly store: WorkbenchStore }): ReactNode {
  const { entry } = store;
  const state = useStore(store.state);
  const position = state.playthrough.positions[state.at];
  const [showing, setShowing] = useRemembered('studio-showing', readShowing);
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(null);
  const Dialog = dialog && DIALOGS[dialog];
  const main = useArrival(`Studio: ${entry.title}`);
  useBots(store, dialog !== null);

  return (
    <main className="studio" ref={main} tabIndex={-1}>
      <div className="studio-head">
        <Link to="" className="button square" aria-label="Main menu">
          <Icon name="home" />
        </Link>
        <h1>Studio</h1>
        <GameChoice id={idOf(entry)} />
        <select
          className="input"
          aria-label="Show"
          value={showing}
          onChange={({ target }) => setShowing(readShowing(target.value))}
        >
          {Object.entries(SHOWINGS).map(([name, { label }]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </select>
        {(Object.keys(DIALOGS) as (keyof typeof DIALOGS)[]).map((name) => (
          <button
            key={name}
            type="button"
            className="button"
            disabled={!position && name !== 'New game'}
            onClick={() => setDialog(name)}
          >
            {name}
          </button>
        ))}
        {entry.players.max > 1 && (
          <a className="button" href={`?page=online&game=${encodeURIComponent(idOf(entry))}`} target="_blank">
            Play online
          </a>
        )}
      </div>
      {position && <Seats store={store} position={position} showing={showing} />}
      <Problem text={problemOf(state)} />
      {position && (
        <div className="studio-panels">
          <TimelinePanel store={store} />
          <RequestsPanel entry={entry} position={position} />
          <StatePanel
            game={entry.game}
            position={position}
            before={state.playthrough.positions[state.at - 1]}
          />
        </div>
      )}
      {Dialog && <Dialog store={store} onClose={() => setDialog(null)} />}
    </main>
  );
}
