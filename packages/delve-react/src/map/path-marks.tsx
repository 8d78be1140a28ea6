import { monsterAt, sameCell, tileAt, tracePath, type Cell, type DelveView } from '@turnsmith/delve';
import { useContext, type ReactNode } from 'react';
import { PlanningContext } from '../controls/use-walking.js';
import { useActionState, useDraft, useTargets, useWaitingMoves } from '../hooks.js';
import { endOf, isBumped } from './path-end.js';
import { keyOf, placeAt, TILE } from './geometry.js';

const centreOf = ({ x, y }: Cell): string => `${(x + 0.5) * TILE},${(y + 0.5) * TILE}`;

/** Moves a badge to the corner, so that it does not hide what is on its tile. */
const ASIDE = 'translate(34 -34)';
const SMALL_ASIDE = 'translate(-18 -20) scale(0.6)';

function isBare(view: DelveView, cell: Cell): boolean {
  const tile = tileAt(view, cell) ?? 'floor';
  return (tile === 'floor' || tile === 'rock') && !monsterAt(view, cell) && !sameCell(view.hero, cell);
}

interface ReachedTileProps {
  readonly view: DelveView;
  readonly cell: Cell;
  readonly isDangerous: boolean;
}

function ReachedTile({ view, cell, isDangerous }: ReachedTileProps): ReactNode {
  return (
    <g className="delve-reach" data-danger={isDangerous} style={{ transform: placeAt(cell) }}>
      <rect x="7" y="7" width="86" height="86" rx="12" />
      {isDangerous && (
        <g className="delve-warning" transform={isBare(view, cell) ? undefined : SMALL_ASIDE}>
          <path d="M50 24l27 48H23z" />
          <path className="delve-warning-mark" d="M50 42v13m0 10v.1" />
        </g>
      )}
    </g>
  );
}

/** Marks the tiles that this turn can still reach, while steps count, and those where a monster would strike. */
export function Reach({ view }: { readonly view: DelveView }): ReactNode {
  const planning = useContext(PlanningContext);
  const targets = useTargets('path');
  const hasSetOut = Boolean(useDraft('path')?.steps.length);
  if (targets.length === 0 || (view.monsters.length === 0 && !planning.isOn)) return null;
  return (
    <>
      {!hasSetOut && tracePath(view, []).attackers > 0 && (
        <ReachedTile view={view} cell={view.hero} isDangerous />
      )}
      {targets.map(
        (target) =>
          target.type === 'route' && (
            <ReachedTile
              key={keyOf(target.to)}
              view={view}
              cell={target.to}
              isDangerous={Boolean(target.attackers)}
            />
          ),
      )}
    </>
  );
}

/** The drafted path, or what is left of the confirmed one. `part` lets the line pass under creatures. */
export function PathMarks({
  view,
  part,
}: {
  readonly view: DelveView;
  readonly part: 'line' | 'badges';
}): ReactNode {
  const waiting = useWaitingMoves();
  const drafted = useActionState(({ actions }) => actions);
  const isDraft = waiting.length === 0;
  const moves = isDraft ? drafted : waiting;
  const { steps, attackers } = tracePath(view, view.offer.length > 0 ? [] : moves);
  const last = steps.at(-1);
  if (!last) return null;
  const tone = last.refused || attackers > 0 ? 'bad' : 'good';

  if (part === 'line') {
    const points = [
      view.hero,
      ...steps.flatMap(({ cell }, index) =>
        isBumped(view, cell) ? [cell, endOf(view, steps.slice(0, index))] : cell,
      ),
    ]
      .map(centreOf)
      .join(' ');
    return (
      <g className="delve-path" data-tone={tone}>
        <polyline points={points} className="delve-path-edge" />
        <polyline points={points} />
        <rect x="5" y="5" width="90" height="90" rx="14" style={{ transform: placeAt(last.cell) }} />
      </g>
    );
  }
  if (!isDraft) return null;
  // A later step onto the same tile covers the earlier badge.
  return steps.map((step, index) => (
    <g key={index} style={{ transform: placeAt(step.cell) }}>
      <g
        className="delve-badge"
        data-tone={step === last ? tone : 'good'}
        transform={isBare(view, step.cell) ? undefined : ASIDE}
      >
        <circle cx="50" cy="50" r="21" />
        {step.refused ? (
          <path d="M41 41l18 18m0-18L41 59" />
        ) : (
          <text x="50" y="60">
            {index + 1}
          </text>
        )}
      </g>
    </g>
  ));
}
