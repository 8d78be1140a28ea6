import { useTranslate } from '@turnsmith/react';
import { countOf, UNKNOWN, type Face } from '@turnsmith/rules';
import type { CSSProperties, ReactNode } from 'react';
import { PickGroup } from '../input/pick-group.js';
import type { ZoneInput } from '../input/use-input.js';
import type { ZonePlan } from '../plan.js';
import { PickButton, PieceFace } from './piece.js';

export interface PileProps {
  readonly zone: ZonePlan;
  readonly pieces: readonly Face[];
  readonly label: string;
  /** For `data-spot`, by which a flying piece finds it. */
  readonly spot: string;
  /** Absent where nothing is ever picked. */
  readonly input?: ZoneInput;
}

/** Pieces side by side, which overlap as far as they must. */
export function Row({ zone, pieces, label, spot, input }: PileProps): ReactNode {
  const style = { '--tk-ratio': zone.ratio } as CSSProperties;
  const items = pieces.map((piece, index) => {
    const copy = countOf(pieces.slice(0, index), piece);
    const face = <PieceFace zone={zone} piece={piece} />;
    if (!input)
      return (
        <span key={`${piece} ${copy}`} className="tk-slot" role="img" aria-label={zone.nameOf(piece)}>
          {face}
        </span>
      );
    const isChosen = copy < countOf(input.chosen, piece);
    return (
      <PickButton
        key={`${piece} ${copy}`}
        className="tk-slot"
        label={zone.nameOf(piece)}
        isTarget={input.targets.includes(piece)}
        isChosen={isChosen}
        mayDrag
        data-press-once=""
        onClick={() => (isChosen ? input.unpick(piece) : input.pick(piece))}
      >
        {face}
      </PickButton>
    );
  });
  return (
    <PickGroup
      label={label}
      className="tk-row"
      data-live={(input && input.targets.length + input.chosen.length > 0) || undefined}
      data-spot={spot}
      style={style}
    >
      {items}
    </PickGroup>
  );
}

/** Its top piece, and how many it holds. A piece that the seat merely remembers stays face down. */
export function Pile({ zone, pieces, label, spot }: PileProps): ReactNode {
  const t = useTranslate();
  const top = ['all', 'top'].includes(zone.declared.seenBy) ? pieces.at(-1) : undefined;
  const counted = t('{label}: {count, plural, one {# piece} other {# pieces}}', {
    label,
    count: pieces.length,
  });
  const name =
    top === undefined ? counted : t('{pile}, on top {piece}', { pile: counted, piece: zone.nameOf(top) });
  return (
    <span
      className="tk-pile"
      role="img"
      aria-label={name}
      data-spot={spot}
      style={{ '--tk-ratio': zone.ratio } as CSSProperties}
    >
      {pieces.length > 0 && <PieceFace zone={zone} piece={top ?? UNKNOWN} />}
      <span className="tk-count">{pieces.length}</span>
    </span>
  );
}

/** One stack for each face. In a bundle a press takes one more, and the button beside it one less. */
export function Stacks({ zone, pieces, label, spot, input }: PileProps): ReactNode {
  const t = useTranslate();
  const isEndless = zone.declared.kind === 'supply';
  const faces = [...new Set(zone.declared.items as Face[])].filter((face) => input || pieces.includes(face));
  const stacks = faces.map((face) => {
    const [count, chosen] = [countOf(pieces, face), countOf(input?.chosen ?? [], face)];
    const name = isEndless ? zone.nameOf(face) : `${count} ${zone.nameOf(face)}`;
    const content = (
      <>
        <PieceFace zone={zone} piece={face} />
        {!isEndless && <span className="tk-count">{count}</span>}
      </>
    );
    return (
      <span key={face} className="tk-stack" data-empty={(!isEndless && count === 0) || undefined}>
        {input ? (
          <PickButton
            label={name}
            isTarget={input.targets.includes(face)}
            isChosen={chosen > 0}
            onClick={() => input.pick(face)}
          >
            {content}
          </PickButton>
        ) : (
          <span role="img" aria-label={name}>
            {content}
          </span>
        )}
        {chosen > 0 && (
          <button
            type="button"
            className="tk-less"
            data-pick=""
            aria-label={t('{count} {piece} chosen. Put one back', {
              count: chosen,
              piece: zone.nameOf(face),
            })}
            onClick={() => input!.unpick(face)}
          >
            <span aria-hidden>−</span>
            {chosen}
          </button>
        )}
      </span>
    );
  });
  return (
    <PickGroup
      label={label}
      className="tk-stacks"
      data-spot={spot}
      style={{ '--tk-ratio': zone.ratio } as CSSProperties}
    >
      {stacks}
    </PickGroup>
  );
}
