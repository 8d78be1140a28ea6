import { Fragment, type CSSProperties, type ReactNode } from 'react';
import { useActionState, useManager } from '../draft-hooks.js';
import { useTableState } from '../table-context.js';
import { useTimeline, type TimelineEntry } from './use-timeline.js';

/** Props of `Inspector`. */
export interface InspectorProps {
  /** How many entries the timeline keeps. Default: 100. */
  readonly limit?: number;
  /** Merged over the panel's own style, which floats it at the bottom right. */
  readonly style?: CSSProperties;
}

const PANEL: CSSProperties = {
  position: 'fixed',
  right: 8,
  bottom: 8,
  zIndex: 1000,
  boxSizing: 'border-box',
  width: 'min(420px, 100vw - 16px)',
  maxHeight: '70vh',
  overflow: 'auto',
  padding: '8px 12px',
  borderRadius: 8,
  background: '#1c2226',
  color: '#e8edef',
  font: '12px/1.5 ui-monospace, monospace',
  textAlign: 'left',
  overflowWrap: 'anywhere',
  boxShadow: '0 4px 24px #0006',
};
const COLORS: Record<TimelineEntry['kind'], string> = { call: '#9fd6ff', move: '#a5e8b0', error: '#ffb0a8' };

function show(value: unknown): string {
  if (typeof value === 'string') return value;
  try {
    return JSON.stringify(value) ?? '';
  } catch {
    return '(not JSON)';
  }
}

function listParticipants(roles: readonly string[]): string {
  const count = (role: string): number => roles.filter((other) => other === role).length;
  return (
    [...new Set(roles)]
      .toSorted()
      .map((role) => `${role} × ${count(role)}`)
      .join(', ') || 'none'
  );
}

/**
 * A debugging panel: the modes, the draft, the verdict, the participants, and a timeline of notifications and
 * moves. It shows every seat's moves, so keep it from players. Place it anywhere inside the provider.
 * @example
 * {import.meta.env.DEV && <Inspector />}
 */
export function Inspector({ limit = 100, style }: InspectorProps): ReactNode {
  const manager = useManager();
  const state = useActionState((snapshot) => snapshot);
  const asked = useTableState(({ position }) => position?.requests.map(({ seat }) => seat) ?? []);
  const timeline = useTimeline(limit);
  const { verdict, plan, planDropped } = state;
  const facts = {
    Modes: `${state.playerMode}, ${state.actionMode}`,
    Request: state.request
      ? `${state.request.kind}, seat ${state.request.seat}, turn ${state.request.turn}`
      : 'none',
    ...(asked.length > 1 && { Asked: `seats ${asked.join(', ')}` }),
    Action: state.actionType ?? 'none',
    Draft: show(state.draft),
    ...(state.displaced && { Displaced: show(state.displaced) }),
    Moves: show(state.actions),
    Verdict: verdict.ok ? 'ok' : `${verdict.code}: ${verdict.message}`,
    Plan: plan ? show(plan.remaining) : (planDropped?.message ?? 'none'),
    Participants: listParticipants(manager.participants),
  };

  return (
    <aside aria-label="Turnsmith inspector" style={{ ...PANEL, ...style }}>
      <details open>
        <summary style={{ cursor: 'pointer', fontWeight: 700 }}>Turnsmith inspector</summary>
        <dl
          style={{ display: 'grid', gridTemplateColumns: 'max-content 1fr', gap: '0 12px', margin: '8px 0' }}
        >
          {Object.entries(facts).map(([name, value]) => (
            <Fragment key={name}>
              <dt style={{ color: '#a9b6bc' }}>{name}</dt>
              <dd style={{ margin: 0 }}>{value}</dd>
            </Fragment>
          ))}
        </dl>
        <ol
          aria-label="Timeline, newest first"
          style={{ margin: 0, padding: '8px 0 0', listStyle: 'none', borderTop: '1px solid #46525a' }}
        >
          {timeline.map(({ id, kind, name, detail }) => (
            <li key={id}>
              <span style={{ color: COLORS[kind] }}>{name}</span> {show(detail)}
            </li>
          ))}
        </ol>
      </details>
    </aside>
  );
}
