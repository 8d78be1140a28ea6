import { ONLOOKER } from '@turnsmith/core';
import { shortcutKey, usePressGuard } from '@turnsmith/react';
import {
  useCallback,
  useEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { hooks, useNames, usePlan } from '../context.js';
import { useDrag } from '../input/use-drag.js';
import { Flying } from '../motion/flights.js';
import { usePacedView, type Pace } from '../motion/use-paced-view.js';
import type { AnyView } from '../plan.js';
import { useTableSounds } from '../sound/use-table-sounds.js';
import { Board } from '../zones/board.js';
import { LabelledZone } from '../zones/zone.js';
import { ActionBar } from './action-bar.js';
import { Help } from './help.js';
import { Announcer, Log } from './log.js';
import { Result, resultText, type WaysOn } from './result.js';
import { Seats } from './seats.js';
import { IconButton, Sheet } from './sheet.js';
import { listOf } from './wording.js';

/** Props of a table from `createTable`. The shell gives all of them. */
export interface KitTableProps extends WaysOn {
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
  const names = useNames();
  const seat = hooks.useSeat();
  const own = hooks.useActionState(({ request }) => request);
  const { outcome, requests } = hooks.usePosition((position) => position);
  if (outcome) return resultText(outcome, names);
  if (own?.seat === seat) return own.optional ? 'You may answer' : 'Your turn';
  const awaited = requests.filter(({ optional }) => !optional).map((request) => names[request.seat]!);
  return `${listOf(awaited)} to move`;
}

/** A piece that is played takes the focus with it, and the table's keys would then go nowhere. */
function useKeptFocus(rootRef: RefObject<HTMLElement | null>): void {
  const hadFocus = useRef(false);
  useEffect(() => {
    const root = rootRef.current!;
    const onFocus = ({ target }: FocusEvent): boolean => (hadFocus.current = root.contains(target as Node));
    const keep = new MutationObserver(() => {
      if (hadFocus.current && document.activeElement === document.body) root.focus({ preventScroll: true });
    });
    document.addEventListener('focusin', onFocus);
    keep.observe(root, { childList: true, subtree: true });
    return () => {
      document.removeEventListener('focusin', onFocus);
      keep.disconnect();
    };
  }, [rootRef]);
}

function Felt({ view }: { readonly view: AnyView }): ReactNode {
  const { boards, shared } = usePlan();
  const names = useNames();
  return (
    <div className="tk-felt" data-has-board={boards.length > 0 || undefined}>
      {boards.map((zones) => (
        <Board key={zones[0]!.name} zones={zones} view={view} />
      ))}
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

/** The seat's own piles. They show the game as it is, also while the rest of the table is a moment behind. */
function OwnZones(): ReactNode {
  const { perSeat } = usePlan();
  const view = hooks.useView();
  const own = perSeat.filter(({ isBeforeOwner }) => isBeforeOwner);
  if (view.seat === ONLOOKER || own.length === 0) return null;
  return (
    <div className="tk-own">
      {own.map((zone) => (
        <LabelledZone key={zone.name} zone={zone} view={view} />
      ))}
    </div>
  );
}

/** The whole table: the header, the zones, the seats' panels, the log and the action bar. */
export function Frame({ menu, isReplay = false, settings, ...ways }: KitTableProps): ReactNode {
  const plan = usePlan();
  const names = useNames();
  const controls = hooks.useControls();
  const undo = hooks.useHistory('undo');
  const outcome = hooks.usePosition((position) => position.outcome);
  const root = useRef<HTMLDivElement>(null);
  const pace = paceAt(settings?.speed ?? 'normal');
  const { view, flights } = usePacedView(root, pace);
  const isCaughtUp = hooks.useView((present) => present === view);
  const [sheet, setSheet] = useState<'help' | 'log' | null>(null);
  const [isResultRead, setResultRead] = useState(isReplay);
  const heading = useHeading();

  usePressGuard(root);
  useDrag(
    root,
    useCallback(() => controls.confirm(), [controls]),
  );
  useKeptFocus(root);
  useTableSounds(settings?.sound ?? false);

  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    if ((event.target as Element).closest('input, dialog') || event.defaultPrevented || event.repeat) return;
    const key = `${event.ctrlKey || event.metaKey ? 'ctrl+' : ''}${shortcutKey(event)}`;
    const toTarget = (): void =>
      root
        .current!.querySelector<HTMLElement>('[data-target], .tk-actions > :not([aria-disabled=true])')
        ?.focus();
    const shortcuts = {
      c: controls.confirm,
      escape: controls.cancel,
      'ctrl+z': undo.press,
      n: toTarget,
      '?': () => setSheet('help'),
    };
    if (!Object.hasOwn(shortcuts, key)) return;
    event.preventDefault();
    shortcuts[key as keyof typeof shortcuts]();
  };

  return (
    <div ref={root} className="tk" data-game={plan.game.id} tabIndex={-1} onKeyDown={onKeyDown}>
      <div className="tk-layout">
        <div className="tk-header">
          <h2>{heading}</h2>
          <p>{plan.status?.(view)}</p>
          {outcome && <IconButton icon="result" label="Result" onClick={() => setResultRead(false)} />}
          <IconButton icon="log" label="Moves" onClick={() => setSheet('log')} />
          <IconButton icon="help" label="Help" onClick={() => setSheet('help')} />
          {menu}
        </div>
        <Felt view={view} />
        <OwnZones />
        {!isReplay && <ActionBar />}
        <div className="tk-side">
          <Seats view={view} />
          <div className="tk-side-log">
            <Log />
          </div>
        </div>
      </div>
      {flights.map((flight, index) => (
        <Flying key={index} flight={flight} plan={plan} milliseconds={pace.flightMs} />
      ))}
      <Announcer />
      {sheet && (
        <Sheet title={sheet === 'help' ? 'How to play' : 'Moves'} onClose={() => setSheet(null)}>
          {sheet === 'help' ? <Help /> : <Log />}
        </Sheet>
      )}
      {outcome && isCaughtUp && !isResultRead && (
        <Sheet title={resultText(outcome, names)} onClose={() => setResultRead(true)}>
          <Result outcome={outcome} {...ways} />
        </Sheet>
      )}
    </div>
  );
}
