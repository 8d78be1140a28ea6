import { firstValueFrom, merge } from 'rxjs';
import type { Game, HumanPlayer, Prompt } from '../index.js';

export function nextPrompt<G extends Game>(human: HumanPlayer<G>): Promise<Prompt<G>> {
  return firstValueFrom(merge(human.actionRequested$, human.rewardChoiceRequested$));
}
