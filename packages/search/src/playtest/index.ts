// The playtest's games, figures and words. `turnsmith playtest` adds the threads and the page.
export { compare, type Change, type Comparison } from './compare.js';
export { findingsOf, type Finding } from './findings.js';
export { checkModule, playTrial, type PlaytestModule } from './play-trial.js';
export { contestantsOf, reportOf, type PlaytestReport } from './report.js';
export { ratioInterval, shareInterval, sum, type Interval } from './statistics.js';
export { trialsOf, type Failure, type Plan, type Progress, type Trial, type TrialResult } from './trial.js';
export { figure, nameOfSide, percent, withInterval } from './wording.js';
