import { passMarkers } from './relay-turns.js';
import type { MoveContext } from './move-context.js';
import { endTurnIfOver, startTurn } from './turns.js';
import { copyView, type InlayView } from './view.js';

function skipTurn(context: MoveContext): void {
  const { table } = context;
  table.actionsLeft = 0;
  table.reward = null;
  if (table.phase === 'finishingTouches') startTurn(context, table.activeSeat + 1);
  else if (table.relay) passMarkers(context, table.relay);
  else endTurnIfOver(context);
}

/** The view at the start of its seat's next turn, if no one touched a card or a piece until then. */
export function viewAhead(view: InlayView): InlayView | null {
  const { seat, phase, activeSeat } = view;
  // The solo opponent moves at once, so its player never waits.
  if (!view.players[seat] || view.solo || phase === 'finished') return null;
  if (phase === 'finishingTouches' && seat <= activeSeat) return null;
  const context: MoveContext = { table: copyView(view, seat), decks: null, events: [], revealed: false };
  do skipTurn(context);
  while (context.table.activeSeat !== seat);
  return context.table;
}
