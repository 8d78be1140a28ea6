export { wholeNumber } from './options.js';
export { printJson, printLines } from './print.js';
export { describeSystemError, endQuietlyOnClosedPipe, runCommandLine, systemCodeOf } from './run.js';
