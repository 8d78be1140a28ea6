import { useTranslate } from '@turnsmith/react';
import { UNKNOWN, type Face, type Seat } from '@turnsmith/rules';
import type { ReactNode } from 'react';
import { ownedBy, spotKey } from '../context.js';
import { useInput } from '../input/use-input.js';
import type { AnyView, ZonePlan } from '../plan.js';
import { Board } from './board.js';
import { Hand } from './hand.js';
import { Pile, Row, Stacks, type PileProps } from './piles.js';
import { Value } from './value.js';

interface ZoneProps {
  readonly zone: ZonePlan;
  readonly view: AnyView;
  /** Whose it is, if each seat has one. Default: the view's. */
  readonly seat?: Seat;
  /** The owner's name, where that is not the person who looks. */
  readonly owner?: string;
}

function AnyPile(props: PileProps & { readonly isHidden: boolean }): ReactNode {
  const { as } = props.zone;
  // A pile is spread out while something can be picked from it.
  if (props.isHidden || (as === 'pile' && !props.input?.isLive)) return <Pile {...props} />;
  return as === 'stacks' ? <Stacks {...props} /> : <Row {...props} />;
}

function PickedPile(props: PileProps): ReactNode {
  return <AnyPile {...props} isHidden={false} input={useInput({ zone: props.zone.name }, true)} />;
}

/** A zone in the form that its plan gives it. */
export function Zone({ zone, view, seat = view.seat as Seat, owner }: ZoneProps): ReactNode {
  const t = useTranslate();
  const { name, declared } = zone;
  if (zone.Zone) return <zone.Zone view={view} seat={seat} />;
  if (declared.shape) return <Board zones={[zone]} view={view} />;
  const contents = declared.perSeat ? (view[name] as readonly unknown[])[seat] : view[name];
  const label = owner ? ownedBy(t, owner, zone.label) : zone.label;
  if (declared.kind === 'value') return <Value zone={zone} value={contents} label={label} />;

  const pieces = (contents ?? []) as readonly Face[];
  const props = { zone, pieces, label, spot: spotKey(name, declared.perSeat ? seat : undefined) };
  const isOwn = !declared.perSeat || seat === view.seat;
  if (declared.perSeat && isOwn && zone.as === 'hand') return <Hand key={seat} {...props} />;
  if (isOwn && zone.isPicked) return <PickedPile {...props} />;
  const isHand = declared.seenBy === 'owner' || declared.seenBy === 'team';
  const isPartners = declared.seenBy === 'team' && !pieces.includes(UNKNOWN);
  const isPartlyKnown = zone.showsKnown && pieces.some((piece) => piece !== UNKNOWN);
  if (isHand && !isOwn && (isPartners || isPartlyKnown))
    return <Row {...props} zone={{ ...zone, as: 'row' }} />;
  return <AnyPile {...props} isHidden={declared.seenBy !== 'all' && !(isHand && isOwn)} />;
}

/** A zone under its label. */
export function LabelledZone(props: ZoneProps): ReactNode {
  const t = useTranslate();
  const { zone, view, seat = view.seat, owner } = props;
  if (zone.isAway?.(view)) return null;
  const contents = zone.declared.perSeat ? (view[zone.name] as readonly unknown[])[seat] : view[zone.name];
  const isEmpty = Array.isArray(contents) && contents.length === 0 && !zone.Zone && zone.area !== 'middle';
  return (
    <div
      className="tk-zone"
      data-as={zone.Zone ? 'custom' : zone.as}
      data-zone={zone.name}
      data-empty={isEmpty ? t('None') : undefined}
    >
      <span className="tk-zone-label">
        {owner && zone.area === 'middle' ? ownedBy(t, owner, zone.label) : zone.label}
      </span>
      <Zone {...props} />
    </div>
  );
}
