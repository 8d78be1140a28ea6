import type { Observable } from 'rxjs';
import type { Game, MoveOf } from '../game/game.js';
import type { Verdict } from '../game/verdict.js';
import { HumanPlayer, type RequestEnd } from './human-player.js';
import type { ActionPrompt, Player, Prompt, RewardPrompt } from './player.js';

/** Is asked through `guard`, and is `person` in all else, so that a session still connects the UI to it. */
export class GuardedPerson<G extends Game> extends HumanPlayer<G> {
  override readonly actionRequested$: Observable<ActionPrompt<G>>;
  override readonly rewardChoiceRequested$: Observable<RewardPrompt<G>>;
  override readonly promptRefreshed$: Observable<Prompt<G>>;
  override readonly requestEnded$: Observable<RequestEnd>;
  readonly #person: HumanPlayer<G>;
  readonly #guard: Player<G>;

  constructor(person: HumanPlayer<G>, guard: Player<G>) {
    super();
    this.#person = person;
    this.#guard = guard;
    this.actionRequested$ = person.actionRequested$;
    this.rewardChoiceRequested$ = person.rewardChoiceRequested$;
    this.promptRefreshed$ = person.promptRefreshed$;
    this.requestEnded$ = person.requestEnded$;
  }

  override get prompt(): Prompt<G> | null {
    return this.#person.prompt;
  }

  override setAction(move: MoveOf<G>): Verdict {
    return this.#person.setAction(move);
  }

  override setReward(move: MoveOf<G>): Verdict {
    return this.#person.setReward(move);
  }

  override getActionAsync(prompt: ActionPrompt<G>): Promise<MoveOf<G>> {
    return this.#guard.getActionAsync(prompt);
  }

  override getRewardAsync(prompt: RewardPrompt<G>): Promise<MoveOf<G>> {
    return this.#guard.getRewardAsync(prompt);
  }

  override onTurnEnded(seat: number, gameOver: boolean): void {
    this.#guard.onTurnEnded?.(seat, gameOver);
  }
}
