import type { CSSProperties, ReactNode } from 'react';
import { hooks, useNames, usePlan } from '../context.js';
import { seatColour } from '../faces/faces.js';
import type { AnyView } from '../plan.js';
import { LabelledZone } from '../zones/zone.js';

/** A panel for each seat, with its name, its score and its zones. */
export function Seats({ view }: { readonly view: AnyView }): ReactNode {
  const { game, perSeat, scoreText = String } = usePlan();
  const names = useNames();
  const awaited = hooks.usePosition(({ requests }) =>
    requests.filter(({ optional }) => !optional).map(({ seat }) => seat),
  );
  const scores = game.scoresIn(view);
  return (
    <div className="tk-seats" role="list" aria-label="Players">
      {view.seats.map((seat) => {
        const isOwn = seat === view.seat;
        const note = view.out.includes(seat) ? 'out' : awaited.includes(seat) && 'to move';
        return (
          <div
            key={seat}
            role="listitem"
            className="tk-seat"
            data-seat={seat}
            data-awaited={awaited.includes(seat) || undefined}
            style={{ '--tk-seat': seatColour(seat) } as CSSProperties}
          >
            <p className="tk-seat-head">
              <span className="tk-seat-mark" aria-hidden>
                {seat + 1}
              </span>
              <bdi>{names[seat]}</bdi>
              {note && <span className={note === 'out' ? 'tk-seat-note' : 'tk-unseen'}>{note}</span>}
              {game.hasScore && (
                <strong>
                  <span className="tk-unseen">Score: </span>
                  {scoreText(scores[seat]!)}
                </strong>
              )}
            </p>
            <div className="tk-seat-zones">
              {perSeat
                .filter(({ isBeforeOwner }) => !isOwn || !isBeforeOwner)
                .map((zone) => (
                  <LabelledZone key={zone.name} zone={zone} view={view} seat={seat} owner={names[seat]} />
                ))}
            </div>
          </div>
        );
      })}
    </div>
  );
}
