// The parts of the shell that read links and files, for tests of the two entries that need no browser.
import { Catalog } from '../../../../packages/shell/src/games/catalog.js';
import { GAMES } from '../games.js';

export { rematchOf } from '../../../../packages/shell/src/games/choices.js';
export { openRecord } from '../../../../packages/shell/src/games/progress.js';
export { readStartLink } from '../../../../packages/shell/src/games/start-link.js';
export { readGameFile } from '../../../../packages/shell/src/menu/read-game-file.js';
export { createSave, parseSave, type Progress } from '../../../../packages/shell/src/saves/save.js';
export { createSettingsStore } from '../../../../packages/shell/src/settings/settings.js';

export const catalog = new Catalog(GAMES);
