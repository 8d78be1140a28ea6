import type { Seat } from '@turnsmith/rules';
import type { CSSProperties, ReactNode } from 'react';
import { useNames, usePlan } from '../context.js';
import type { AnyView, ZonePlan } from '../plan.js';
import { Board, ratioOf } from '../zones/board.js';
import { LabelledZone } from '../zones/zone.js';

interface ViewProps {
  readonly view: AnyView;
}

/** A board of the game's own gets the box that the kit's would have. */
function AnyBoard({ zones, view }: ViewProps & { readonly zones: readonly ZonePlan[] }): ReactNode {
  const { Zone } = zones[0]!;
  if (!Zone) return <Board zones={zones} view={view} />;
  return (
    <div className="tk-board-holder">
      <div className="tk-own-board">
        <Zone view={view} seat={view.seat as Seat} />
      </div>
    </div>
  );
}

/** Wide boards lie above each other, and any others side by side. */
function Boards({ view }: ViewProps): ReactNode {
  const { boards } = usePlan();
  if (boards.length < 2) return boards[0] && <AnyBoard zones={boards[0]} view={view} />;
  const areWide = boards.every((zones) => ratioOf(zones) >= 2);
  return (
    <div className="tk-board-holder tk-boards" data-wide={areWide || undefined}>
      {boards.map((zones) => (
        <div
          key={zones[0]!.name}
          style={{ '--tk-size': Math.max(...zones.map(({ size }) => size)) } as CSSProperties}
        >
          <AnyBoard zones={zones} view={view} />
        </div>
      ))}
    </div>
  );
}

/** The middle of the table. */
export function Felt({ view }: ViewProps): ReactNode {
  const { boards, shared } = usePlan();
  const names = useNames();
  return (
    <div className="tk-felt" dir="ltr" data-has-board={boards.length > 0 || undefined}>
      <Boards view={view} />
      {shared.length > 0 && (
        <div className="tk-shared">
          {shared.flatMap((zone) =>
            zone.declared.perSeat
              ? view.seats.map((seat) => (
                  <LabelledZone
                    key={`${zone.name} ${seat}`}
                    zone={zone}
                    view={view}
                    seat={seat}
                    owner={names[seat]}
                  />
                ))
              : [<LabelledZone key={zone.name} zone={zone} view={view} />],
          )}
        </div>
      )}
    </div>
  );
}
