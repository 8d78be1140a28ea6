export { wholeNumber } from './options.js';
export { printJson, printLines } from './print.js';
export { endQuietlyOnClosedPipe, runCommandLine } from './run.js';
export { describeSystemError, systemCodeOf } from './system-error.js';
