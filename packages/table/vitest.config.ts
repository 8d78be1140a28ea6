export { default } from '../../vitest.dom.js';
