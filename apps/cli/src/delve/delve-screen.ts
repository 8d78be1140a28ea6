import { ActionMode, counted } from '@turnsmith/core';
import {
  delve,
  delveActionConstructors,
  describeDelveEvent,
  describeTreasure,
  strideThisTurn,
  tracePath,
  type Delve,
  type DelveActionConstructors,
  type DelveView,
  type Treasure,
} from '@turnsmith/delve';
import type { GameScreen } from '../play/game-window.js';
import { RewardZone } from '../play/reward-zone.js';
import { RunningGame, type PlaySettings } from '../play/running-game.js';
import type { Canvas } from '../terminal/canvas.js';
import { hints, type Key, type KeyHint } from '../terminal/keys.js';
import { drawDelve } from './draw-delve.js';
import { MapZone } from './map-zone.js';
import { delveScoreSheet } from './score-sheet.js';

const DELVE_HELP: readonly string[] = [
  '# Find the stairs out',
  '@ you   M monster   mz dazed   k key   c chest   $ treasure   > stairs',
  'A turn is three steps; then each monster takes one. Step onto a monster to',
  'slay it. One that ends up beside you takes a life. A key opens a chest.',
  '',
  '# Keys',
  'Arrows      step at once; with a monster in sight, plan a path to confirm',
  'Space or .  wait a step, or search the chest that you stand on',
  'x           explore: walk to loot or the dark, until a monster shows',
  'Tab         aim at the next known monster, key, chest or stairs',
  'g           aim anywhere with the arrows; Enter goes there',
  'p           plan a path with no monster in sight; + marks this turn’s reach',
  'e           end the turn where you stand',
];

export class DelveScreen implements GameScreen<DelveActionConstructors> {
  readonly running: RunningGame<DelveActionConstructors>;
  readonly help: readonly string[] = DELVE_HELP;
  readonly #map: MapZone;
  readonly #chest: RewardZone<DelveActionConstructors>;
  #isTravelling = false;

  constructor(settings: PlaySettings<Delve>) {
    const rules = { game: delve, constructors: delveActionConstructors, narrate: describeDelveEvent };
    this.running = new RunningGame({ ...rules, bots: [null], isWatched: () => this.#isTravelling }, settings);
    this.#map = new MapZone(this.running);
    this.#chest = new RewardZone(this.running.manager);
    // A path within one turn is played in one go, so that quick keys are not taken for a wish to stop.
    this.running.manager.state$.subscribe(({ plan }) => {
      this.#isTravelling =
        plan !== null && (this.#isTravelling || plan.remaining.length > this.#view.stepsLeft);
    });
  }

  get #view(): DelveView {
    return this.running.session.view(0);
  }

  get #isChoosing(): boolean {
    return this.running.isInteractive && this.running.actionMode === ActionMode.RewardSelection;
  }

  get #chosenTreasure(): Treasure | null {
    const [move] = this.running.manager.state.actions;
    return move?.type === 'takeTreasure' ? move.treasure : null;
  }

  draw(canvas: Canvas): number {
    const view = this.#view;
    const path = tracePath(view, this.running.manager.state.actions).steps;
    const { reach, cursor } = this.#map;
    const stride = strideThisTurn(view, this.running.session.logFor(0));
    return drawDelve(canvas, { view, path, reach, cursor, stride, chosenTreasure: this.#chosenTreasure });
  }

  press(key: Key): boolean {
    const { manager, isInteractive } = this.running;
    if (!isInteractive) {
      const stops = this.#isTravelling;
      manager.cancelPlan();
      return stops;
    }
    if (this.#isChoosing) {
      this.#chest.choose(this.#chest.options[Number(key) - 1]);
      return this.#chest.press(key);
    }
    if (key === 'e') manager.actionZones.press('endTurn');
    return key === 'e' || this.#map.press(key, this.#view);
  }

  caption(): string | null {
    const { actionType, actions, canConfirm, planDropped } = this.running.manager.state;
    const view = this.#view;
    if (this.#chosenTreasure)
      return `Take the ${describeTreasure(this.#chosenTreasure, view.hero).name.toLowerCase()}.`;
    if (!this.running.isInteractive) return 'Walking. Any key stops.';
    if (actionType === null) {
      if (!this.#map.isPlanning) return planDropped?.message ?? 'No monster in sight: steps need no Confirm.';
      return `${planDropped?.message ?? 'A monster is in sight.'} Plan up to ${counted(view.stepsLeft, 'step')}.`;
    }
    if (!canConfirm) return null;
    const { steps, attackers } = tracePath(view, actions);
    const plan =
      steps.length > 0 ? `Take ${counted(steps.length, 'step')} and end the turn.` : 'End the turn here.';
    return attackers > 0 ? `${plan} Beware: ${counted(attackers, 'monster')} beside you!` : plan;
  }

  keyBars(): KeyHint[][] {
    const last = hints(['?', 'help'], ['q', 'quit']);
    if (this.#isChoosing) return [[...hints([`↑↓ 1-${this.#chest.options.length}`, 'choose']), ...last]];
    if (this.#map.cursor)
      return [[...hints(['←↑↓→', 'aim'], ['Tab', 'next thing'], ['Esc', 'cancel']), ...last]];
    const keys = this.#map.isPlanning
      ? hints(
          ['←↑↓→', 'plan'],
          ['.', 'wait'],
          ['Tab', 'aim'],
          ['Bksp', 'back'],
          ['Esc', 'clear'],
          ['e', 'end turn'],
        )
      : hints(
          ['←↑↓→', 'step'],
          ['.', 'wait'],
          ['x', 'explore'],
          ['Tab', 'aim'],
          ['g', 'go to'],
          ['u', 'undo'],
        );
    return [[...keys, ...last]];
  }

  scoreSheet(): string[] {
    return delveScoreSheet(this.#view);
  }
}
