import {
  PlayerMode,
  refuse,
  type ActionState,
  type ActionZonesState,
  type HumanPlayerActionCreationManager,
  type Refusal,
} from '@turnsmith/core';

export const NOT_YOUR_TURN: Refusal = /* @__PURE__ */ refuse('not-asked', 'It is not your turn.');

/** True while the manager serves another seat than the one that a provider is fixed to. */
export function isBystander(manager: HumanPlayerActionCreationManager, seat: number | undefined): boolean {
  const { request } = manager.state;
  return seat !== undefined && request !== null && request.seat !== seat;
}

/** What a bystander is shown: nothing of the other seat's view or draft, and no button that works. */
export function hideFromBystander(
  action: ActionState,
  zones: ActionZonesState,
): { action: ActionState; zones: ActionZonesState } {
  const off = { enabled: false, reason: NOT_YOUR_TURN.message };
  return {
    action: {
      playerMode: PlayerMode.NonInteractive,
      actionMode: action.actionMode,
      request: null,
      view: null,
      actionType: null,
      draft: null,
      verdict: NOT_YOUR_TURN,
      canConfirm: false,
      canStepBack: false,
      actions: [],
      verifiedSteps: 0,
      plan: null,
      planDropped: null,
    },
    zones: {
      connected: false,
      confirm: off,
      buttons: zones.buttons.map((button) => ({ ...button, ...off, pressed: false })),
    },
  };
}
