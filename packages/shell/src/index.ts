export { createShell, type Shell } from './app/create-shell.js';
export { Link, navigate, rewriteAddress } from './app/navigation.js';
export type { ShellOptions } from './app/shell-options.js';

export type { GameCover, GameListing } from './games/game-cover.js';
export {
  defineEntry,
  type GameEntry,
  type NewGame,
  type ReviewProps,
  type TableProps,
} from './games/game-entry.js';
export type {
  GameOption,
  SetupChoices,
  SetupDescription,
  SetupPanelProps,
} from './games/setup-description.js';
export { numberIn } from './games/start-link.js';
export { useStartGame } from './games/use-start-game.js';
export { BotUnavailableError } from './play/bot-unavailable-error.js';
export { GameMenu } from './play/game-menu.js';

export type { Settings } from './settings/settings.js';
export { useChangeSettings, useRemembered, useSettings } from './settings/use-settings.js';

export { DeadEnd } from './ui/dead-end.js';
export { FileButton } from './ui/file-button.js';
export { Page } from './ui/page.js';
export { Problem } from './ui/problem.js';
export { Segments } from './ui/segments.js';
export { Stage } from './ui/stage.js';
