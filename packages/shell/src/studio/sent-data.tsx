import { messageOf, ONLOOKER, type Game } from '@turnsmith/core';
import type { ReactNode } from 'react';
import { differingParts, PartList } from './part-list.js';
import { hasMembers, type Position } from './positions.js';

interface SentDataProps {
  readonly game: Game;
  readonly position: Position;
  readonly seat: number;
  /** All that are shown, to compare with. */
  readonly seats: readonly number[];
}

/** As on a server, a game that filters no events and may have secrets sends none. */
function sentTo(game: Game, { state, events }: Position, seat: number): Readonly<Record<string, unknown>> {
  try {
    const view = seat === ONLOOKER ? game.publicView!(state) : game.view(state, seat);
    const { filterEvent = (event) => (game.perfectInformation ? event : null) } = game;
    const told = events.flatMap((event) => filterEvent(event, seat) ?? []);
    return { ...(hasMembers(view) ? view : { view }), 'events of the last move': told };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

/** The view and the events that a seat is sent. What is not the same for everyone comes first, and is marked. */
export function SentData({ game, position, seat, seats }: SentDataProps): ReactNode {
  const sent = sentTo(game, position, seat);
  const marked = differingParts(
    sent,
    seats.map((other) => sentTo(game, position, other)),
  );
  const parts = Object.entries(sent).toSorted(
    ([one], [other]) => Number(marked.includes(other)) - Number(marked.includes(one)),
  );
  return (
    <div className="studio-facts" tabIndex={0}>
      <PartList parts={parts} marked={marked} meaning="Not the same for everyone" />
    </div>
  );
}
