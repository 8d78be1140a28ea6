/** One thing that the manager told or did, for inspectors and tests. */
export interface ActionActivity {
  /** The name of the call. */
  readonly call:
    | 'setPlayerMode'
    | 'setActionMode'
    | 'connectToActionButtons'
    | 'disconnectFromActionButtons'
    | 'onActionRequested'
    | 'onActionCanceled'
    | 'onActionConfirmed'
    | 'modify'
    | 'setAction'
    | 'setReward'
    | 'register'
    | 'unregister';
  /** Its mode, action type, modification or move, or the kind of participant. */
  readonly detail?: unknown;
}
