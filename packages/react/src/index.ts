export { ActionButton, CancelButton, ConfirmButton, RedoButton, UndoButton } from './buttons.js';
export type { ActionButtonProps, ButtonProps } from './buttons.js';
export { createHooks, type TurnsmithHooks } from './create-hooks.js';
export type { Creator, CreatorCallbacks, Modes } from './participant-hooks.js';
export { TurnsmithProvider, type TurnsmithProviderProps } from './provider.js';
export { useGame, type RunningGame } from './use-game.js';
export { Inspector, type InspectorProps } from './inspector/inspector.js';
export type { HistoryControl } from './use-history.js';
