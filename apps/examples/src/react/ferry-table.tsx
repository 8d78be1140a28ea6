import type { CSSProperties, ReactNode } from 'react';
import { ConfirmButton, createHooks, TurnsmithProvider, useGame } from 'turnsmith/react';
import { ferryConstructors, PRIZES, type FerryConstructors } from '../ferry.js';
import { againstBot, type Match } from '../match.js';
import { boatLabel, crateLabel, prizeLabel, scoreLine, statusLine } from '../wording.js';

const { useActionState, useCreator, useDraft, usePosition, useTargets, useView } =
  createHooks<FerryConstructors>();

const sized = (size: number): CSSProperties => ({ '--size': size }) as CSSProperties;

export function Dock(): ReactNode {
  const dock = useView((harbour) => harbour.dock);
  const { modify } = useCreator('load');
  const draft = useDraft('load');
  const targets = useTargets('load');
  return (
    <div className="dock" role="group" aria-label="Dock">
      {dock.map((weight, place) => (
        <button
          key={place}
          type="button"
          className="crate"
          aria-label={crateLabel(weight)}
          aria-pressed={draft?.crate === place}
          data-target={targets.some(({ crate }) => crate === place)}
          onClick={() => modify({ crate: place })}
        >
          {weight}
        </button>
      ))}
    </div>
  );
}

export function Boats(): ReactNode {
  const boats = useView((harbour) => harbour.boats);
  const { modify } = useCreator('load');
  const draft = useDraft('load');
  const targets = useTargets('load');
  return (
    <div className="boats" role="group" aria-label="Boats">
      {boats.map((boat, place) => (
        <button
          key={boat.name}
          type="button"
          className="boat"
          aria-pressed={draft?.boat === place}
          data-target={targets.some((target) => target.boat === place)}
          onClick={() => modify({ boat: place })}
        >
          <span className="hold" style={sized(boat.capacity)} aria-hidden>
            {boat.cargo.map((weight, index) => (
              <span key={index} style={sized(weight)}>
                {weight}
              </span>
            ))}
          </span>
          <span className="hull">{boatLabel(boat)}</span>
        </button>
      ))}
    </div>
  );
}

function Prizes(): ReactNode {
  const isDue = useActionState(({ request }) => request?.kind === 'reward');
  const { modify } = useCreator('reward');
  const draft = useDraft('reward');
  return (
    <div className="prizes" role="group" aria-label="Prizes" hidden={!isDue}>
      {PRIZES.map((prize) => (
        <button
          key={prize.prize}
          type="button"
          className="prize"
          aria-pressed={draft === prize}
          onClick={() => modify(prize)}
        >
          {prizeLabel(prize)}
        </button>
      ))}
    </div>
  );
}

function Harbour(): ReactNode {
  const status = usePosition(statusLine);
  const isOver = usePosition(({ outcome }) => outcome !== null);
  const score = useView(scoreLine);
  return (
    <div className="ferry">
      <p className="status" role="status">
        {status}
      </p>
      <p className="score">{score}</p>
      <Dock />
      <Boats />
      <Prizes />
      <div className="actions" hidden={isOver}>
        <ConfirmButton className="confirm" />
      </div>
    </div>
  );
}

/** Plays Ferry for as long as it is mounted. Give it a new `key` for a new game. */
export function FerryTable(match: Match): ReactNode {
  const game = useGame(ferryConstructors, () => againstBot(match));
  return (
    <TurnsmithProvider {...game}>
      <Harbour />
    </TurnsmithProvider>
  );
}
