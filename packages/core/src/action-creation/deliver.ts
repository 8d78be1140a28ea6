import type { HumanPlayer } from '../players/human-player.js';
import type { ActionZonesManager } from './action-zones-manager.js';
import type { Notification } from './machine.js';
import type { Roster } from './roster.js';

/** Makes the call that one of the reducer's notifications stands for. */
export function deliver(notification: Notification, roster: Roster, buttons: ActionZonesManager): void {
  switch (notification.call) {
    case 'setPlayerMode':
      return roster.tellControllers((controller) => controller.setPlayerMode(notification.detail));
    case 'setActionMode':
      return roster.tellControllers((controller) => controller.setActionMode(notification.detail));
    case 'onActionRequested':
      return roster.creatorsOf(notification.detail).forEach((entry) => roster.tellRequested(entry));
    case 'onActionCanceled':
      return roster.creatorsOf(notification.detail).forEach((entry) => roster.tellCanceled(entry));
    case 'onActionConfirmed':
      return roster.creatorsOf(notification.detail).forEach((entry) => roster.tellConfirmed(entry));
    case 'connectToActionButtons':
      return buttons.connectToActionButtons(notification.prompt);
    case 'disconnectFromActionButtons':
      return buttons.disconnectFromActionButtons();
    case 'setAction':
    case 'setReward': {
      const player = notification.player as HumanPlayer;
      // A participant may have called undo or abort meanwhile, and a newer request must not get this move.
      if (player.prompt !== notification.prompt) return;
      if (notification.call === 'setAction') player.setAction(notification.detail);
      else player.setReward(notification.detail);
    }
  }
}
