import { screen, waitFor, within } from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import { describe, expect, onTestFinished, test } from 'vitest';
import { TABLES, type Mount } from './tables.js';

const PATIENCE = { timeout: 20_000 };
const button = (name: string | RegExp) => screen.findByRole('button', { name }, PATIENCE);
const press = async (name: string | RegExp) => userEvent.click(await button(name));
const confirmSays = (description: string) =>
  screen.findByRole('button', { name: 'Confirm', description }, PATIENCE);

async function open(mount: Mount) {
  const element = document.body.appendChild(document.createElement('div'));
  const unmount = mount(element, { seed: 4, botDelay: 0 });
  onTestFinished(() => {
    unmount();
    expect(element.innerHTML).toBe('');
    element.remove();
  });
  await waitFor(() => expect(targetsIn('Dock')).toHaveLength(4), PATIENCE);
}

function nextStatus() {
  return waitFor(() => {
    const status = screen.getByRole('status').textContent;
    expect(status).not.toContain('bot’s');
    return status;
  }, PATIENCE);
}

function targetsIn(zone: string) {
  const buttons = within(screen.getByRole('group', { name: zone })).getAllByRole('button');
  return buttons.filter(({ dataset }) => dataset.target === 'true');
}

/** Fills a boat if a crate can, and otherwise takes the first targets. */
async function load() {
  const boatFor = (crate: Element) =>
    screen.queryAllByRole('button', { name: new RegExp(`room for ${crate.textContent}$`) })[0];
  const crate = targetsIn('Dock').find(boatFor) ?? targetsIn('Dock')[0]!;
  await userEvent.click(crate);
  await userEvent.click(boatFor(crate) ?? targetsIn('Boats')[0]!);
}

describe.each(Object.entries(TABLES))('Ferry in %s', (_name, mount) => {
  test('Confirm says what is missing, and why a crate does not fit', async () => {
    await open(mount);
    await press('Crate of 5');
    await confirmSays('Pick a boat for it.');
    await press('Barge, room for 10');
    await press('Confirm');
    await button('Barge, room for 5');
    expect(await nextStatus()).toBe('Your turn.');

    await press('Crate of 5');
    await press(/^Skiff/);
    const confirm = await confirmSays('That would sink the Skiff: it has room for 2.');
    expect(confirm.getAttribute('aria-disabled')).toBe('true');
  });

  test('a whole game can be played from the highlighted targets, prizes included', async () => {
    await open(mount);
    const seen = new Set<string>();
    for (let status = await nextStatus(); status.startsWith('Your'); status = await nextStatus()) {
      seen.add(status);
      if (status === 'Your boat sails!') await press('One more coin');
      else await load();
      await press('Confirm');
    }
    expect(seen).toContain('Your boat sails!');
    expect(await nextStatus()).toMatch(/win|draw/);
    expect(screen.queryByRole('button', { name: 'Confirm' })).toBeNull();
  });
});
