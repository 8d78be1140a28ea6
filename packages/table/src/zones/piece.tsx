import type { Translate } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import { UNKNOWN } from '@turnsmith/rules';
import type { ComponentProps, ReactNode } from 'react';
import { ownedBy } from '../context.js';
import { Pawn } from '../faces/faces.js';
import type { Piece } from '../look.js';
import { textOf, type ZonePlan } from '../plan.js';

interface PieceProps {
  readonly zone: ZonePlan;
  readonly piece: Piece;
  readonly place?: number;
  /** It is not there yet, but will be if the draft is confirmed. */
  readonly isDraft?: boolean;
}

/** How a piece is named in `data-piece`. */
export function pieceKey(piece: Piece): string {
  return typeof piece === 'object' ? `${piece.kind} ${piece.seat}` : String(piece);
}

export function describePiece(t: Translate, zone: ZonePlan, piece: Piece, names: readonly string[]): string {
  return typeof piece === 'object' ? ownedBy(t, names[piece.seat]!, zone.nameOf(piece)) : zone.nameOf(piece);
}

function faceOf({ zone, piece, place = 0 }: PieceProps, t: Translate): ReactNode {
  if (piece === UNKNOWN) return <span className="tk-back" data-back={zone.back} />;
  if (zone.face) return zone.face(piece, place);
  if (typeof piece === 'object') return <Pawn seat={piece.seat} />;
  return (
    <span className="tk-token" data-short={textOf(piece).length <= 2 || undefined}>
      {t(textOf(piece))}
    </span>
  );
}

/** A piece's picture. Whatever holds it gives it its name. */
export function PieceFace(props: PieceProps): ReactNode {
  const t = useTranslate();
  return (
    <span
      className="tk-piece"
      data-piece={props.isDraft ? undefined : pieceKey(props.piece)}
      data-draft={props.isDraft || undefined}
      style={{ aspectRatio: props.zone.ratio }}
      aria-hidden
    >
      {faceOf(props, t)}
    </span>
  );
}

interface PickButtonProps extends ComponentProps<'button'> {
  readonly label: string;
  readonly isTarget: boolean;
  readonly isChosen: boolean;
  readonly mayDrag?: boolean;
}

/** What makes a button one of a `PickGroup`'s. It stays pressable when it is no target, so that a press can be told why. */
export function pickProps(
  t: Translate,
  label: string,
  isTarget: boolean,
  isChosen: boolean,
): ComponentProps<'button'> {
  const marks = { 'data-pick': '', 'data-target': isTarget || undefined };
  const name = isTarget && !isChosen ? t('{label}, available', { label }) : label;
  return { ...marks, type: 'button', 'aria-label': name, 'aria-pressed': isChosen };
}

export function PickButton({ label, isTarget, isChosen, mayDrag, ...props }: PickButtonProps): ReactNode {
  const t = useTranslate();
  return (
    <button
      {...props}
      {...pickProps(t, label, isTarget, isChosen)}
      data-draggable={(mayDrag && (isTarget || isChosen)) || undefined}
    />
  );
}
