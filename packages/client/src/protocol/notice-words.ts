import type { Notice } from './table-info.js';

/** The `body` of each kind of notice. @translate */
export const NOTICE_WORDS: Readonly<Record<Notice['kind'], string>> = {
  'seat-request': 'Someone has asked for your seat. If that was not you, open the table.',
  'seat-vote': 'Someone asks to be let in again, and needs your answer.',
  deadline: 'It is your turn, and your time is running out.',
  turn: 'It is your turn.',
  start: 'Your game has started.',
  rematch: 'You are asked for a rematch.',
};
