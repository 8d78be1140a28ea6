import type { Seat } from '@turnsmith/rules';
import type { CSSProperties, ReactNode } from 'react';
import { hooks, ownedBy, useNames, usePlan } from '../context.js';
import { seatColour } from '../faces/faces.js';
import { SeatPanel } from '../parts/seat-panel.js';
import type { AnyView, TablePlan, ZonePlan } from '../plan.js';
import { LabelledZone } from '../zones/zone.js';

/** What a seat's panel holds: all of its zones, but for those that lie before the person who looks. */
function zonesOf({ perSeat }: TablePlan, view: AnyView, seat: Seat): ZonePlan[] {
  return perSeat.filter(({ isBeforeOwner }) => seat !== view.seat || !isBeforeOwner);
}

/** A panel's zones at full size. */
export function SeatDetails({ view, seat }: { readonly view: AnyView; readonly seat: Seat }): ReactNode {
  const [plan, names] = [usePlan(), useNames()];
  return (
    <div className="tk-seat-details">
      {zonesOf(plan, view, seat).map((zone) => (
        <LabelledZone key={zone.name} zone={zone} view={view} seat={seat} owner={names[seat]} />
      ))}
    </div>
  );
}

/** A panel for each seat, with its name, its score and its zones. */
export function Seats({
  view,
  onOpen,
}: {
  readonly view: AnyView;
  readonly onOpen: (seat: Seat) => void;
}): ReactNode {
  const plan = usePlan();
  const { game, scoreText = String, t } = plan;
  const names = useNames();
  const awaited = hooks.usePosition(({ requests }) =>
    requests.filter(({ optional }) => !optional).map(({ seat }) => seat),
  );
  const scores = game.scoresIn(view);
  return (
    <ol className="tk-seats" aria-label={t('Players')}>
      {view.seats.map((seat) => {
        const zones = zonesOf(plan, view, seat);
        const hasPieces = zones.some(({ declared }) => declared.kind !== 'value');
        const isOut = view.out.includes(seat);
        const note = isOut ? t('out') : awaited.includes(seat) && t('to move');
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
            note={note && <span className={isOut ? 'tk-seat-note' : 'tk-unseen'}>{note}</span>}
            data-seat={seat}
            style={{ '--tk-seat': seatColour(seat) } as CSSProperties}
          >
            <div className="tk-seat-zones">
              {zones.map((zone) => (
                <LabelledZone key={zone.name} zone={zone} view={view} seat={seat} owner={names[seat]} />
              ))}
            </div>
            {hasPieces && (
              <button
                type="button"
                className="tk-seat-open"
                aria-label={t('Enlarge {panel}', { panel: ownedBy(t, names[seat]!, t('panel')) })}
                onClick={() => onOpen(seat)}
              />
            )}
          </SeatPanel>
        );
      })}
    </ol>
  );
}
