/** Whether a person at this table is being asked for a move. */
export const PlayerMode = { Interactive: 'Interactive', NonInteractive: 'NonInteractive' } as const;
/** One of the two `PlayerMode` values. */
export type PlayerMode = (typeof PlayerMode)[keyof typeof PlayerMode];

/** What kind of move is being built. */
export const ActionMode = { ActionCreation: 'ActionCreation', RewardSelection: 'RewardSelection' } as const;
/** One of the two `ActionMode` values, or the `mode` that a game's request names. */
export type ActionMode = (typeof ActionMode)[keyof typeof ActionMode] | (string & {});
