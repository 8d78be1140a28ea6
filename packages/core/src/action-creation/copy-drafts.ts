import type { HumanPlayerActionCreationManager } from './action-creation-manager.js';
import type { OpenAction } from './draft-state.js';
import { closeAction, suspendAhead } from './transitions.js';

/**
 * Gives a new manager the unplayed drafts of the one that it replaces, before its game runs. A draft that was made
 * out of turn opens again by itself. One for a request, which is over, can be restored.
 */
export function copyDrafts(
  from: HumanPlayerActionCreationManager,
  { screen }: HumanPlayerActionCreationManager,
): void {
  const adopted = (action: OpenAction): OpenAction => ({ ...action, builder: screen.builders[action.type]! });
  for (const [seat, { state }] of from.screen.controllers) {
    const { suspended, displaced } = closeAction(suspendAhead(state));
    const controller = screen.controllerOf(seat);
    const drafts = { suspended: suspended && adopted(suspended), displaced: displaced.map(adopted) };
    screen.enqueue(() => controller.change((empty) => ({ ...empty, ...drafts })));
  }
}
