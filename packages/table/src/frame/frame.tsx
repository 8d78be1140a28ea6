import { useTranslate } from '@turnsmith/react';
import { ONLOOKER } from '@turnsmith/core';
import type { Seat } from '@turnsmith/rules';
import { useCallback, useRef, useState, type ReactNode } from 'react';
import { hooks, useNames, usePlan } from '../context.js';
import { useDrag } from '../input/use-drag.js';
import { useRefusal } from '../input/use-input.js';
import { Flying } from '../motion/flights.js';
import { usePacedView, type Pace } from '../motion/use-paced-view.js';
import { IconButton } from '../parts/buttons.js';
import { ICONS } from '../parts/icon.js';
import { Sheet } from '../parts/sheet.js';
import { TableHeader } from '../parts/table-header.js';
import { TableRoot } from '../parts/table-root.js';
import { LabelledZone } from '../zones/zone.js';
import { ActionBar } from './action-bar.js';
import { Felt } from './felt.js';
import { Help } from './help.js';
import { Announcer, Log } from './log.js';
import { Result, resultText, type ResultWays } from './result.js';
import { SeatDetails, Seats } from './seats.js';
import { useTableSounds } from './use-table-sounds.js';

/** Props of a table from `createTable`. The shell gives all of them. */
export interface KitTableProps extends ResultWays {
  /** Buttons for the end of the header. */
  readonly menu?: ReactNode;
  /** A replay has no action bar, and shows no result by itself. */
  readonly isReplay?: boolean;
  /** Default: normal speed, and no sound. */
  readonly settings?: { readonly speed: 'slow' | 'normal' | 'fast' | 'instant'; readonly sound: boolean };
}

const TIME_SCALES = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };
const FLIGHT_MS = 320;
const LINGER_MS = 1000;

/** With reduced motion nothing flies, and a trick still lies there long enough to read. */
function paceAt(speed: keyof typeof TIME_SCALES): Pace {
  const isStill = !globalThis.matchMedia || matchMedia('(prefers-reduced-motion: reduce)').matches;
  return { flightMs: isStill ? 0 : FLIGHT_MS * TIME_SCALES[speed], lingerMs: LINGER_MS * TIME_SCALES[speed] };
}

function useHeading(): string {
  const t = useTranslate();
  const names = useNames();
  const seat = hooks.useSeat();
  const own = hooks.useActionState(({ request }) => request);
  const { outcome, requests, interruption } = hooks.usePosition((position) => position);
  if (outcome) return resultText(t, outcome, names);
  if (requests.length === 0) return interruption === 'paused' ? t('Game paused') : t('Game stopped');
  if (own?.seat === seat) return own.optional ? t('You may answer') : t('Your turn');
  const awaited = requests.filter(({ optional }) => !optional).map((request) => names[request.seat]!);
  if (awaited.length > 2) return t('{count, plural, other {# players to move}}', { count: awaited.length });
  return t('{count, plural, other {{names} to move}}', { names: awaited, count: awaited.length });
}

/** The seat's own piles. They show the game as it is, also while the rest of the table is a moment behind. */
function OwnZones(): ReactNode {
  const { perSeat } = usePlan();
  const view = hooks.useView();
  const own = perSeat.filter(({ isBeforeOwner }) => isBeforeOwner);
  if (view.seat === ONLOOKER || own.length === 0) return null;
  return (
    <div className="tk-own" dir="ltr">
      {own.map((zone) => (
        <LabelledZone key={zone.name} zone={zone} view={view} />
      ))}
    </div>
  );
}

/** The whole table: the header, the zones, the seats' panels, the log and the action bar. */
export function Frame({ menu, isReplay = false, settings, ...ways }: KitTableProps): ReactNode {
  const t = useTranslate();
  const plan = usePlan();
  const names = useNames();
  const controls = hooks.useControls();
  const undo = hooks.useHistory('undo');
  const outcome = hooks.usePosition((position) => position.outcome);
  const { refuse } = useRefusal();
  const root = useRef<HTMLElement>(null);
  const speed = settings?.speed ?? 'normal';
  const pace = paceAt(speed);
  const { view, flights } = usePacedView(root, pace);
  const isCaughtUp = hooks.useView((present) => present === view);
  const [page, setPage] = useState<'help' | 'log' | { readonly seat: Seat } | null>(null);
  const [isResultRead, setResultRead] = useState(isReplay);
  const heading = useHeading();

  useDrag(
    root,
    useCallback(() => controls.confirm(), [controls]),
  );
  useTableSounds(settings?.sound ?? false);

  const shortcuts = {
    c: controls.confirm,
    escape: controls.cancel,
    u: undo.press,
    'control+z': undo.press,
    n: () =>
      root
        .current!.querySelector<HTMLElement>('[data-target], .tk-actions > :not([aria-disabled=true])')
        ?.focus(),
  };

  return (
    <TableRoot
      ref={root}
      className="tk"
      data-game={plan.game.id}
      speed={speed === 'instant' ? 'off' : speed}
      shortcuts={shortcuts}
      onRefused={refuse}
    >
      <div className="tk-layout">
        <TableHeader heading={heading} status={plan.status && t(plan.status(view, t))}>
          {outcome && (
            <IconButton icon={ICONS.scores} label={t('Result')} onClick={() => setResultRead(false)} />
          )}
          <IconButton
            icon={ICONS.log}
            label={t('Moves')}
            className="tk-log-button"
            aria-keyshortcuts="L"
            onClick={() => setPage('log')}
          />
          <IconButton
            icon={ICONS.help}
            label={t('Help')}
            aria-keyshortcuts="?"
            onClick={() => setPage('help')}
          />
          {menu}
        </TableHeader>
        <Felt view={view} />
        <OwnZones />
        {!isReplay && <ActionBar />}
        <div className="tk-side">
          <Seats view={view} onOpen={(seat) => setPage({ seat })} />
          <div className="tk-side-log">{page !== 'log' && <Log />}</div>
        </div>
      </div>
      {flights.map((flight, index) => (
        <Flying key={index} flight={flight} plan={plan} milliseconds={pace.flightMs} />
      ))}
      <Announcer />
      {typeof page === 'object' && page && (
        <Sheet title={names[page.seat]!} onClose={() => setPage(null)}>
          <SeatDetails view={view} seat={page.seat} />
        </Sheet>
      )}
      {typeof page === 'string' && (
        <Sheet title={page === 'help' ? t('How to play') : t('Moves')} onClose={() => setPage(null)}>
          {page === 'help' ? <Help /> : <Log />}
        </Sheet>
      )}
      {!page && outcome && isCaughtUp && !isResultRead && (
        <Sheet title={resultText(t, outcome, names)} onClose={() => setResultRead(true)}>
          <Result outcome={outcome} {...ways} />
        </Sheet>
      )}
    </TableRoot>
  );
}
