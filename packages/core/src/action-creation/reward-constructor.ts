import type { Game } from '../game/game.js';
import { refuseAsFramework } from '../game/verdict.js';
import { propose, type ActionConstructor, type RewardAction } from './action-constructor.js';

export const REWARD = 'reward';

const NO_REWARD = /* @__PURE__ */ refuseAsFramework('no-reward', 'Choose your reward.');

export const RewardConstructor: ActionConstructor<RewardAction<Game>> = {
  start: () => null,
  modify: (_draft, option) => option,
  getAction: (option) => (option === null ? NO_REWARD : propose(option)),
  isWorthKeeping: () => false,
  targets: (_draft, { request }) => (request.kind === 'reward' ? request.options : []),
};
