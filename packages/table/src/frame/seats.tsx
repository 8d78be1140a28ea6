import type { CSSProperties, ReactNode } from 'react';
import { hooks, useNames, usePlan } from '../context.js';
import { seatColour } from '../faces/faces.js';
import { SeatPanel } from '../parts/seat-panel.js';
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
    <ol className="tk-seats" aria-label="Players">
      {view.seats.map((seat) => {
        const isOwn = seat === view.seat;
        const note = view.out.includes(seat) ? 'out' : awaited.includes(seat) && 'to move';
        return (
          <SeatPanel
            key={seat}
            name={names[seat]!}
            score={game.hasScore ? scoreText(scores[seat]!) : undefined}
            isActive={awaited.includes(seat)}
            mark={
              <span className="tk-seat-mark" aria-hidden>
                {seat + 1}
              </span>
            }
            note={note && <span className={note === 'out' ? 'tk-seat-note' : 'tk-unseen'}>{note}</span>}
            data-seat={seat}
            style={{ '--tk-seat': seatColour(seat) } as CSSProperties}
          >
            <div className="tk-seat-zones">
              {perSeat
                .filter(({ isBeforeOwner }) => !isOwn || !isBeforeOwner)
                .map((zone) => (
                  <LabelledZone key={zone.name} zone={zone} view={view} seat={seat} owner={names[seat]} />
                ))}
            </div>
          </SeatPanel>
        );
      })}
    </ol>
  );
}
