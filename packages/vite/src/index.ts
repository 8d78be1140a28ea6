export { turnsmith, type TurnsmithPluginOptions } from './plugin.js';
