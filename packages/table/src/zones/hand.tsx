import { shortcutKey, useTranslate } from '@turnsmith/react';
import type { Face } from '@turnsmith/rules';
import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { hooks } from '../context.js';
import { PickGroup } from '../input/pick-group.js';
import { startReorder } from '../input/reorder.js';
import { useInput } from '../input/use-input.js';
import type { ZonePlan } from '../plan.js';
import {
  copiesOf,
  EMPTY_HAND,
  movedTo,
  nextSortOf,
  sortedBy,
  withPieces,
  withTap,
  type HandOrder,
  type Held,
} from './hand-order.js';
import { PickButton, PieceFace } from './piece.js';
import type { PileProps } from './piles.js';
import { ZoneButton } from './zone-button.js';

/** So many pixels of each piece stay in sight for a finger. A hand that has less room takes another line. */
const LEAST_STEP = 24;
const MOST_LINES = 4;
const SORT_ICON = 'M7 4v16M3.5 16.5 7 20l3.5-3.5M13 6h3M13 11h5.5M13 16h8';
const KEY_STEPS: Readonly<Record<string, number | undefined>> = { ArrowLeft: -1, ArrowRight: 1 };

function useHandOrder(
  { handOrders, sorts }: ZonePlan,
  pieces: readonly Face[],
): [HandOrder, (change: (order: HandOrder) => HandOrder) => void] {
  const feed = hooks.useFeed();
  const [kept, setKept] = useState(() => handOrders.get(feed) ?? EMPTY_HAND);
  const order = withPieces(kept, pieces, sorts);
  if (order !== kept) setKept(order);
  useEffect(() => void handOrders.set(feed, order), [handOrders, feed, order]);
  return [order, setKept];
}

/** The widths of the fan and of a piece in it, once they are known. */
function useWidths(
  handRef: RefObject<HTMLElement | null>,
  hasPieces: boolean,
): { readonly fan: number; readonly piece: number } | undefined {
  const [widths, setWidths] = useState<{ fan: number; piece: number }>();
  useLayoutEffect(() => {
    if (!hasPieces || !globalThis.ResizeObserver) return undefined;
    const fan = handRef.current!.firstElementChild!;
    const measure = (): void =>
      setWidths({ fan: fan.clientWidth, piece: fan.querySelector('.tk-piece')?.clientWidth ?? 0 });
    // A change of lines resizes the fan, which an observer must not do in its own callback.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(fan);
    measure();
    return () => observer.disconnect();
  }, [handRef, hasPieces]);
  return widths;
}

/** As few lines as leave each piece its step, all about as long. */
function columnsFor(count: number, widths: ReturnType<typeof useWidths>): number {
  const fitting = widths ? Math.max(1, 1 + Math.floor((widths.fan - widths.piece + 1) / LEAST_STEP)) : count;
  return count > 0 ? Math.ceil(count / Math.min(MOST_LINES, Math.ceil(count / fitting))) : 0;
}

/** The seat's own hand: a fan, in an order that is the person's own. */
export function Hand({ zone, pieces, label, spot }: PileProps): ReactNode {
  const t = useTranslate();
  const input = useInput({ zone: zone.name }, true);
  const [order, changeOrder] = useHandOrder(zone, pieces);
  const [said, say] = useState('');
  const hand = useRef<HTMLDivElement>(null);
  const endReorder = useRef<() => void>(undefined);
  const { held } = order;
  const widths = useWidths(hand, held.length > 0);
  const columns = columnsFor(held.length, widths);
  const chosen = copiesOf(order, input.chosen);
  const nextSort = nextSortOf(order, zone.sorts);
  const canSort = held.length > 1 && (order.isRearranged || zone.sorts.length > 1);
  // A drag along the hand knows only the slots that it began with.
  useEffect(() => () => endReorder.current?.(), [held]);

  const sort = (): void => {
    if (!canSort) return;
    changeOrder((present) => sortedBy(present, zone.sorts, nextSort));
    say(t('{sort}: done.', { sort: zone.sorts[nextSort]!.label }));
  };
  const move = ({ id, piece }: Held, index: number): void => {
    if (index < 0 || index >= held.length) return;
    changeOrder((present) => movedTo(present, id, index));
    say(
      t('{piece}: {place} of {count}.', { piece: zone.nameOf(piece), place: index + 1, count: held.length }),
    );
  };
  const tap = (tapped: Held): void => {
    const isChosen = chosen.includes(tapped);
    changeOrder((present) => withTap(present, tapped.id, !isChosen));
    if (isChosen) input.unpick(tapped.piece);
    // Where no more of its kind can be picked, it only takes the place of its twin.
    else if (input.targets.includes(tapped.piece) || !input.chosen.includes(tapped.piece))
      input.pick(tapped.piece);
  };
  const onPress = ({ currentTarget, nativeEvent }: PointerEvent<HTMLElement>, pressed: Held): void => {
    endReorder.current?.();
    if (nativeEvent.button === 0)
      endReorder.current = startReorder(currentTarget, nativeEvent, (index) => move(pressed, index));
  };
  const onKeyDown = (event: KeyboardEvent, index: number): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = KEY_STEPS[event.key];
    if (step && event.shiftKey) move(held[index]!, index + step);
    else if (shortcutKey(event) === 's') sort();
    else return;
    event.preventDefault();
  };

  const style = {
    '--tk-count': held.length,
    '--tk-columns': columns,
    '--tk-overlapped': Math.max(1, columns - 1),
    '--tk-ratio': zone.ratio,
  } as CSSProperties;
  return (
    <div ref={hand} className="tk-hand" data-fanned={zone.face ? '' : undefined} style={style}>
      <PickGroup
        label={label}
        className="tk-fan"
        data-live={input.targets.length + input.chosen.length > 0 || undefined}
        data-crowded={(widths && widths.fan < columns * widths.piece) || undefined}
        data-spot={spot}
      >
        {held.map((each, index) => (
          <PickButton
            key={each.id}
            className="tk-slot"
            style={{ '--tk-column': index % columns } as CSSProperties}
            label={zone.nameOf(each.piece)}
            isTarget={input.targets.includes(each.piece)}
            isChosen={chosen.includes(each)}
            mayDrag
            data-new={each.isNew || undefined}
            data-press-once=""
            onClick={() => tap(each)}
            onPointerDown={(event) => onPress(event, each)}
            onKeyDown={(event) => onKeyDown(event, index)}
          >
            <PieceFace zone={zone} piece={each.piece} />
          </PickButton>
        ))}
      </PickGroup>
      {held.length > 1 && (
        <ZoneButton
          icon={SORT_ICON}
          label={zone.sorts[nextSort]!.label}
          keys="S"
          aria-disabled={!canSort}
          onClick={sort}
        />
      )}
      <span className="tk-unseen" aria-live="polite">
        {said}
      </span>
    </div>
  );
}
