import { GameSessionManager, HumanPlayerActionCreationManager } from 'turnsmith';
import { ferryConstructors, PRIZES } from '../ferry.js';
import { againstBot, type Match } from '../match.js';
import { boatLabel, crateLabel, prizeLabel, scoreLine, statusLine } from '../wording.js';

type Attributes = Readonly<Record<string, string>>;

function add(parent: Element, tag: string, attributes: Attributes = {}, text = ''): HTMLElement {
  const element = parent.appendChild(document.createElement(tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return element;
}

function addButton(parent: Element, className: string, onClick: () => void, text = ''): HTMLElement {
  const button = add(parent, 'button', { type: 'button', class: className }, text);
  button.addEventListener('click', onClick);
  return button;
}

function mark(button: HTMLElement, isChosen: boolean, isTarget: boolean): void {
  button.setAttribute('aria-pressed', String(isChosen));
  button.dataset.target = String(isTarget);
}

/** Plays Ferry inside `root`. Call the result to end the game and remove it. */
export function mountFerry(root: HTMLElement, match: Match): () => void {
  const manager = new HumanPlayerActionCreationManager(ferryConstructors);
  const session = new GameSessionManager({ ...againstBot(match), actionManager: manager });

  // The elements are made once and then updated, so that a button keeps its focus.
  const table = add(root, 'div', { class: 'ferry' });
  const status = add(table, 'p', { class: 'status', role: 'status' });
  const score = add(table, 'p', { class: 'score' });
  const dock = add(table, 'div', { class: 'dock', role: 'group', 'aria-label': 'Dock' });
  const water = add(table, 'div', { class: 'boats', role: 'group', 'aria-label': 'Boats' });
  const prizeZone = add(table, 'div', { class: 'prizes', role: 'group', 'aria-label': 'Prizes' });
  const actions = add(table, 'div', { class: 'actions' });

  const start = session.view(0);
  const crates = start.dock.map((_, crate) =>
    addButton(dock, 'crate', () => manager.modify('load', { crate })),
  );
  const boats = start.boats.map((_, boat) =>
    addButton(water, 'boat', () => manager.modify('load', { boat })),
  );
  const prizes = PRIZES.map((prize) =>
    addButton(prizeZone, 'prize', () => manager.modify('reward', prize), prizeLabel(prize)),
  );
  const confirm = addButton(actions, 'confirm', () => manager.confirm(), 'Confirm');
  const reason = add(actions, 'span', { id: `reason-${Math.random().toString(36).slice(2)}` });
  confirm.setAttribute('aria-describedby', reason.id);

  const drawGame = session.state$.subscribe((position) => {
    const harbour = session.view(0);
    status.textContent = statusLine(position);
    score.textContent = scoreLine(harbour);
    actions.hidden = position.outcome !== null;
    crates.forEach((button, place) => {
      const weight = harbour.dock[place];
      button.hidden = weight === undefined;
      if (weight === undefined) return;
      button.textContent = String(weight);
      button.setAttribute('aria-label', crateLabel(weight));
    });
    harbour.boats.forEach((boat, place) => {
      const button = boats[place]!;
      button.replaceChildren();
      const hold = add(button, 'span', {
        class: 'hold',
        style: `--size: ${boat.capacity}`,
        'aria-hidden': 'true',
      });
      for (const weight of boat.cargo) add(hold, 'span', { style: `--size: ${weight}` }, String(weight));
      add(button, 'span', { class: 'hull' }, boatLabel(boat));
    });
  });

  manager.state$.subscribe((state) => {
    const draft = state.actionType === 'load' ? state.draft : null;
    const prize = state.actionType === 'reward' ? state.draft : null;
    const targets = manager.targets('load');
    crates.forEach((button, place) =>
      mark(
        button,
        draft?.crate === place,
        targets.some(({ crate }) => crate === place),
      ),
    );
    boats.forEach((button, place) =>
      mark(
        button,
        draft?.boat === place,
        targets.some(({ boat }) => boat === place),
      ),
    );
    prizes.forEach((button, place) => mark(button, prize === PRIZES[place], true));
    prizeZone.hidden = state.request?.kind !== 'reward';
    confirm.setAttribute('aria-disabled', String(!state.canConfirm));
    reason.textContent = state.verdict.ok ? '' : state.verdict.message;
  });

  void session.run();
  return () => {
    session.abort();
    manager.dispose();
    drawGame.unsubscribe();
    table.remove();
  };
}
