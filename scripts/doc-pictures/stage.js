// Runs in the browser, and draws one scene.
import { createElement as element } from 'react';
import { createRoot } from 'react-dom/client';
import { GameSessionManager, HumanPlayer, HumanPlayerActionCreationManager } from 'turnsmith';
import { TurnsmithProvider } from 'turnsmith/react';
import 'turnsmith/shell/style.css';
import 'turnsmith/table/style.css';
import '../../apps/web/src/font.css';

const ALONE = { display: 'flex', alignItems: 'center', height: '100vh', background: '#bcd2c3' };

export function draw({ game, constructors, players, Table, Zone, Pickers }, scene) {
  const { setup = { seed: 1 }, moves = [], movers = [], zones } = scene;
  const names = ['You', 'East', 'South', 'West'].slice(0, setup.players ?? players.min);
  const manager = new HumanPlayerActionCreationManager(constructors);
  const session = new GameSessionManager({
    game,
    setup,
    seats: names.map((name) => ({ name })),
    players: names.map(() => new HumanPlayer()),
    actionManager: manager,
  });
  for (const [index, move] of moves.entries()) {
    const verdict = session.play(move, movers[index] ?? session.state.request.seat);
    if (!verdict.ok) throw new Error(`Move ${index + 1} is refused: ${verdict.message}`);
  }
  void session.run();
  const parts = zones?.length > 0 ? zones.map((name) => element(Zone, { name })) : [element(Pickers)];
  const shown = zones
    ? element('div', { style: ALONE }, ...parts)
    : element('div', { style: { height: '100vh' } }, element(Table));
  const host = document.body.appendChild(document.createElement('div'));
  createRoot(host).render(element(TurnsmithProvider, { session, manager, curtain: false }, shown));
}
