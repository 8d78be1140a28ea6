import type { AddressInfo } from 'node:net';
import { createServer } from 'node:http';
import { once } from 'node:events';
import { fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { connect } from '@turnsmith/client';
import { HumanPlayer, HumanPlayerActionCreationManager } from '@turnsmith/core';
import { delve, delveActionConstructors, type Delve } from '@turnsmith/delve';
import { createGameServer } from '@turnsmith/server';
import { expect, onTestFinished, test } from 'vitest';
import { DelveTable } from './delve-table.js';

const PATIENCE = { timeout: 20_000 };

async function renderOnline(map: string) {
  const host = await createGameServer({ games: [delve], database: ':memory:' });
  const http = createServer();
  host.attach(http);
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const server = connect(`http://127.0.0.1:${(http.address() as AddressInfo).port}`);
  onTestFinished(async () => {
    server.close();
    await host.close();
    http.close();
  });
  const ticket = await server.createTable({
    game: 'delve',
    setup: { map },
    seats: [{ name: 'North' }],
  });
  const manager = new HumanPlayerActionCreationManager(delveActionConstructors);
  const seat = await server.open({
    game: delve,
    ...ticket,
    player: new HumanPlayer<Delve>(),
    actionManager: manager,
  });
  const watching = await server.open({ game: delve, table: ticket.table });
  const finished = seat.run();
  render(
    <>
      <DelveTable session={seat} manager={manager} label="Player" />
      <DelveTable session={watching} label="Onlooker" />
    </>,
  );
  const [player, onlooker] = ['Player', 'Onlooker'].map((name) =>
    within(screen.getByRole('region', { name })),
  );
  return { manager, seat, finished, player: player!, onlooker: onlooker! };
}

test('a remote seat walks, undoes, travels and wins, while an onlooker follows', async () => {
  const { manager, finished, player, onlooker } = await renderOnline('>k@k.c');
  const press = async (role: string, name: string | RegExp) => {
    await waitFor(() => expect(manager.state.request).not.toBeNull(), PATIENCE);
    await userEvent.click(await player.findByRole(role, { name }, PATIENCE));
  };
  const bothHave = (name: string) =>
    Promise.all([player, onlooker].map((table) => table.findByRole('listitem', { name }, PATIENCE)));

  await press('button', 'Step east');
  await bothHave('Keys: 1');
  await press('button', 'Undo');
  await bothHave('Keys: 0');
  await press('button', 'Locked chest 3 east');
  await press('radio', /Healing/);
  expect(onlooker.queryByRole('radio')).toBeNull();
  await press('button', 'Confirm');
  await bothHave('Lives: 4');
  await press('button', /^Stairs/);
  await player.findByRole('region', { name: 'You escaped!' }, PATIENCE);
  await onlooker.findByRole('region', { name: 'The hero escaped!' }, PATIENCE);
  expect((await finished).winners).toEqual([0]);
  expect(player.getByRole('log').textContent).toContain('You pick up a key.');
  expect(onlooker.getByRole('log').textContent).toMatch(
    /The hero reaches the stairs and escapes.*The hero picks up a key/,
  );
  expect(onlooker.getByRole('log').textContent).not.toMatch(/you/i);
});

test('keys that come before the server’s answer are played after it, and a held key’s repeats are not', async () => {
  const { manager, seat, finished, player } = await renderOnline('@........>');
  finished.catch(() => {});
  const map = player.getByRole('application', { name: 'Dungeon map' });
  const { x } = seat.view().hero;
  for (const repeat of [false, false, true, true, false])
    fireEvent.keyDown(map, { key: 'ArrowRight', repeat });
  await waitFor(
    () => expect([seat.view().hero.x - x, manager.state.request?.kind]).toEqual([3, 'action']),
    PATIENCE,
  );
});
