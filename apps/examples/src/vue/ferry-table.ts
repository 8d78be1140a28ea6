import { GameSessionManager, HumanPlayerActionCreationManager } from 'turnsmith';
import { defineComponent, h, onMounted, onUnmounted, shallowRef, useId } from 'vue';
import type { Component, ShallowRef, VNode } from 'vue';
import { ferryConstructors, PRIZES, type Boat, type Choice } from '../ferry.js';
import { againstBot, type Match } from '../match.js';
import { boatLabel, crateLabel, prizeLabel, scoreLine, statusLine } from '../wording.js';

interface Source<Snapshot> {
  readonly state: Snapshot;
  readonly state$: { subscribe(next: (snapshot: Snapshot) => void): { unsubscribe(): void } };
}

/** All the binding that Vue needs. Snapshots are immutable, so a shallow ref will do. */
function useSnapshot<Snapshot>(source: Source<Snapshot>): Readonly<ShallowRef<Snapshot>> {
  const snapshot = shallowRef(source.state);
  const subscription = source.state$.subscribe((next) => (snapshot.value = next));
  onUnmounted(() => subscription.unsubscribe());
  return snapshot;
}

function zone(name: string, buttons: VNode[], hidden = false): VNode {
  return h('div', { class: name.toLowerCase(), role: 'group', 'aria-label': name, hidden }, buttons);
}

function drawBoat(boat: Boat): VNode[] {
  const cargo = boat.cargo.map((weight) => h('span', { style: { '--size': weight } }, weight));
  return [
    h('span', { class: 'hold', style: { '--size': boat.capacity }, 'aria-hidden': true }, cargo),
    h('span', { class: 'hull' }, boatLabel(boat)),
  ];
}

function setup(match: Match): () => VNode {
  const manager = new HumanPlayerActionCreationManager(ferryConstructors);
  const session = new GameSessionManager({ ...againstBot(match), actionManager: manager });
  const position = useSnapshot(session);
  const action = useSnapshot(manager);
  const reasonId = useId();

  onMounted(() => void session.run());
  onUnmounted(() => {
    session.abort();
    manager.dispose();
  });

  return () => {
    const harbour = session.view(0);
    const state = action.value;
    const targets = manager.targets('load');
    const choice = (part: keyof Choice, place: number): Record<string, unknown> => ({
      type: 'button',
      class: part,
      'aria-pressed': state.actionType === 'load' && state.draft[part] === place,
      'data-target': targets.some((target) => target[part] === place),
      onClick: () => manager.modify('load', { [part]: place }),
    });

    const crates = harbour.dock.map((weight, place) =>
      h('button', { ...choice('crate', place), 'aria-label': crateLabel(weight) }, weight),
    );
    const boats = harbour.boats.map((boat, place) => h('button', choice('boat', place), drawBoat(boat)));
    const prizes = PRIZES.map((prize) =>
      h(
        'button',
        {
          type: 'button',
          class: 'prize',
          'aria-pressed': state.draft === prize,
          onClick: () => manager.modify('reward', prize),
        },
        prizeLabel(prize),
      ),
    );
    const confirm = {
      type: 'button',
      class: 'confirm',
      'aria-disabled': !state.canConfirm,
      'aria-describedby': reasonId,
      onClick: () => manager.confirm(),
    };

    return h('div', { class: 'ferry' }, [
      h('p', { class: 'status', role: 'status' }, statusLine(position.value)),
      h('p', { class: 'score' }, scoreLine(harbour)),
      zone('Dock', crates),
      zone('Boats', boats),
      zone('Prizes', prizes, state.request?.kind !== 'reward'),
      h('div', { class: 'actions', hidden: position.value.outcome !== null }, [
        h('button', confirm, 'Confirm'),
        h('span', { id: reasonId }, state.verdict.ok ? '' : state.verdict.message),
      ]),
    ]);
  };
}

/** Plays Ferry for as long as it is mounted. Give it a new `key` for a new game. */
export const FerryTable: Component<Match> = defineComponent(setup, { props: ['seed', 'botDelay'] });
