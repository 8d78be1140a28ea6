import { describeWinners, type Game, type GameRequest } from '@turnsmith/core';
import { useMemo, type ReactNode } from 'react';
import type { GameEntry } from '../games/game-entry.js';
import { Problem } from '../ui/problem.js';
import { actionsOf, type OfferedAction } from './actions.js';
import { briefText, jsonText } from './json-text.js';
import { differingParts, PartList } from './part-list.js';
import { hasMembers, isKitGame, partsOf, type Position } from './positions.js';
import { nameOfSeat } from './workbench-store.js';

const MOST_PICKS_SHOWN = 20;

/** The picks under the names of their choices, such as `card: 1, 2; hill: 3`. */
function targetsText({ targets }: OfferedAction): string {
  const picks = new Map<string, string[]>();
  for (const target of targets) {
    const [only, another] = hasMembers(target) ? Object.entries(target) : [];
    const [lead, pick] = only && !another ? [`${only[0]}: `, only[1]] : ['', target];
    picks.set(lead, [...(picks.get(lead) ?? []), jsonText(pick, Infinity)]);
  }
  const shortened = (all: readonly string[]): string =>
    all.length > MOST_PICKS_SHOWN
      ? `${all.slice(0, MOST_PICKS_SHOWN).join(', ')} and ${all.length - MOST_PICKS_SHOWN} more`
      : all.join(', ');
  return [...picks].map(([lead, all]) => lead + shortened(all)).join('; ');
}

function requestText(request: GameRequest): string {
  const { seat, turn, optional, timeout } = request;
  return [
    `${nameOfSeat(seat)} (seat ${seat}) ${optional ? 'may answer' : 'must move'} in turn ${turn}`,
    request.kind === 'reward' && `picking from ${request.options.map(briefText).join(', ')}`,
    timeout && `online within ${timeout.seconds} s`,
  ]
    .filter(Boolean)
    .join(', ');
}

interface RequestProps {
  readonly entry: GameEntry;
  readonly state: unknown;
  readonly request: GameRequest;
}

function Request({ entry, state, request }: RequestProps): ReactNode {
  const { actions, errors } = useMemo(
    () => actionsOf(entry, state, request.seat),
    [entry, state, request.seat],
  );
  const isOff = ({ reason }: OfferedAction): number => Number(reason !== null);
  return (
    <div role="group" aria-label={`Actions of ${nameOfSeat(request.seat)}`}>
      <h3>{requestText(request)}</h3>
      {errors.map((message) => (
        <Problem key={message} text={`The rules threw: ${message}`} />
      ))}
      <dl>
        {actions
          .toSorted((one, other) => isOff(one) - isOff(other))
          .map((action) => (
            <div key={action.type} data-off={action.reason !== null || undefined}>
              <dt>{action.type}</dt>
              <dd>
                <b>{action.reason === null ? 'On' : 'Off'}</b>{' '}
                {action.reason ?? <code>{targetsText(action)}</code>}
              </dd>
            </div>
          ))}
      </dl>
    </div>
  );
}

function endText(game: Game, state: unknown): string {
  const outcome = game.outcome?.(state);
  if (!outcome) return 'The game is over.';
  return `The game is over. ${describeWinners(outcome, nameOfSeat) ?? 'No one won'}. Scores: ${outcome.scores.join(', ')}.`;
}

/** Where the flow waits, who is asked, and why each of their actions is off. */
export function RequestsPanel({
  entry,
  position: { state, requests },
}: {
  readonly entry: GameEntry;
  readonly position: Position;
}): ReactNode {
  const { game } = entry;
  const step = isKitGame(game) && game.stepIn(state);
  return (
    <section className="studio-panel" aria-label="Flow">
      <h2 className="studio-panel-head">Flow</h2>
      <div className="studio-facts" tabIndex={0}>
        {step && <p>At {step}</p>}
        {requests.length === 0 && <p>{endText(game, state)}</p>}
        {requests.map((request) => (
          <Request key={request.seat} entry={entry} state={state} request={request} />
        ))}
      </div>
    </section>
  );
}

interface StatePanelProps {
  readonly game: Game;
  readonly position: Position;
  readonly before: Position | undefined;
}

/** The true state. What the last step changed is marked. */
export function StatePanel({ game, position, before }: StatePanelProps): ReactNode {
  const parts = partsOf(game, position.state);
  const changed = before ? differingParts(parts, [partsOf(game, before.state)]) : [];
  return (
    <section className="studio-panel" aria-label="State">
      <h2 className="studio-panel-head">State, with its secrets</h2>
      <div className="studio-facts" tabIndex={0}>
        <PartList parts={Object.entries(parts)} marked={changed} meaning="Changed by the last step" />
      </div>
    </section>
  );
}
