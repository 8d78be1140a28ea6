import type { HumanPlayer } from '../players/human-player.js';
import type { Prompt } from '../players/player.js';
import type { ActionZonesManager } from './action-zones-manager.js';
import type { Notification } from './machine.js';
import type { Roster } from './roster.js';

type Buttons = Pick<ActionZonesManager, 'connectToActionButtons' | 'disconnectFromActionButtons'>;

/** Makes the call that one of the reducer's notifications names. */
export function deliver(
  notification: Notification,
  roster: Roster,
  buttons: Buttons,
  prompt: Prompt | undefined,
): void {
  switch (notification.call) {
    case 'setPlayerMode':
    case 'setActionMode':
      return roster.tellControllers(notification.call, notification.detail);
    case 'connectToActionButtons':
    case 'disconnectFromActionButtons':
      return buttons[notification.call](prompt!);
    case 'setAction':
    case 'setReward': {
      const player = notification.player as HumanPlayer;
      // A participant may have called undo or abort meanwhile, and a newer request must not get this move.
      if (player.prompt === notification.prompt) player[notification.call](notification.detail);
      return;
    }
    default:
      for (const entry of roster.creatorsOf(notification.detail))
        roster.tellCreator(entry, notification.call);
  }
}
