import type { Game } from '../game/game.js';
import { refuse } from '../game/verdict.js';
import { propose, type ActionConstructor, type RewardAction } from './action-constructor.js';

export const REWARD = 'reward';

export const RewardConstructor: ActionConstructor<RewardAction<Game>> = {
  start: () => null,
  modify: (_draft, option) => option,
  getAction: (option) => (option === null ? refuse('no-reward', 'Choose your reward.') : propose(option)),
  targets: (_draft, { request }) => (request.kind === 'reward' ? request.options : []),
};
