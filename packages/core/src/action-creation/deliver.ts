import type { HumanPlayer } from '../players/human-player.js';
import type { ActionActivity } from './action-activity.js';
import type { ActionZonesManager } from './action-zones-manager.js';
import type { Notification } from './machine.js';
import type { Roster } from './roster.js';

export interface Audience {
  readonly roster: Roster;
  readonly zones: Pick<ActionZonesManager, 'connectToActionButtons' | 'disconnectFromActionButtons'>;
  readonly note: (call: ActionActivity['call'], detail?: unknown) => void;
}

/** Makes the calls that one of the reducer's notifications stands for. */
export function deliver(notification: Notification, { roster, zones, note }: Audience): void {
  switch (notification.kind) {
    case 'playerMode':
      note('setPlayerMode', notification.mode);
      return roster.tellControllers((controller) => controller.setPlayerMode(notification.mode));
    case 'actionMode':
      note('setActionMode', notification.mode);
      return roster.tellControllers((controller) => controller.setActionMode(notification.mode));
    case 'connect':
      note('connectToActionButtons');
      return zones.connectToActionButtons(notification.prompt);
    case 'disconnect':
      note('disconnectFromActionButtons');
      return zones.disconnectFromActionButtons();
    case 'requested':
      note('onActionRequested', notification.type);
      return roster.creatorsOf(notification.type).forEach((entry) => roster.open(entry));
    case 'canceled':
    case 'confirmed': {
      const callback = notification.kind === 'canceled' ? 'onActionCanceled' : 'onActionConfirmed';
      note(callback, notification.type);
      return roster.creatorsOf(notification.type).forEach((entry) => roster.close(entry, callback));
    }
    case 'submit': {
      const { prompt, move } = notification;
      const player = notification.player as HumanPlayer;
      const answer = prompt.request.kind === 'reward' ? 'setReward' : 'setAction';
      note(answer, move);
      // A participant may have called undo or abort meanwhile, and a newer request must not get this move.
      if (player.prompt === prompt) player[answer](move);
    }
  }
}
