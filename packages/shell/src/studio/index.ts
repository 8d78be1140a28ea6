export { Studio } from './studio.js';
