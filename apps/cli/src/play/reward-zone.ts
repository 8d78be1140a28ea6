import type { ActionConstructors, ActionOf, IActionModification } from '@turnsmith/core';
import type { HumanPlayerActionCreationManager } from '@turnsmith/core';
import { cycle, listStep, type Key } from '../terminal/keys.js';
import { Creator } from './creator.js';

type RewardOption<C extends ActionConstructors> = IActionModification<ActionOf<C, 'reward'>>;

/** The creator of reward choices. The first option starts out chosen, so Enter alone takes it. */
export class RewardZone<C extends ActionConstructors> {
  readonly #creator: Creator<C, 'reward'>;

  constructor(manager: HumanPlayerActionCreationManager<C>) {
    this.#creator = new Creator(manager, 'reward', { opened: () => this.choose(this.options[0]) });
  }

  get options(): readonly RewardOption<C>[] {
    return this.#creator.targets;
  }

  choose(option: RewardOption<C> | undefined): void {
    if (option) this.#creator.send(option);
  }

  /** Arrows and Tab go through the options. */
  press(key: Key): boolean {
    const step = listStep(key);
    const { options } = this;
    const chosen = JSON.stringify(this.#creator.draft);
    if (step)
      this.choose(
        cycle(
          options,
          options.findIndex((option) => JSON.stringify(option) === chosen),
          step,
        ),
      );
    return step !== 0;
  }
}
