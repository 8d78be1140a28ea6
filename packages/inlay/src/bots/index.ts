export { chooseInlayMove, createInlayBot, type InlayBotOptions } from './bot.js';
export { inlayHint, type InlayHint } from './hint.js';
export { INLAY_BOT_LEVELS, type InlayBotLevel } from './levels.js';
export * from '../review/review.js';
