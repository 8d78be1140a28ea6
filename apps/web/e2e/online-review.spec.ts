import { linkOf, passToTheEnd, startedTable } from './online-support/people.js';
import { expect, test } from './online-support/test.js';
import { button } from './test-support/quick-moves.js';

test('after an online game, a player reviews their own turns and a spectator anyone’s', async ({
  host,
  newDevice,
}) => {
  const tickets = await startedTable(host, ['North', 'South'], { canBeWatched: true });
  const [south, spectator] = [await newDevice(), await newDevice()];
  await south.goto(linkOf(host.url, tickets[1]));
  await spectator.goto(`${host.url}/?table=${tickets[0].table}`);
  await expect(button(south, 'Game menu')).toBeVisible();
  await expect(button(south, 'Review')).toBeHidden();

  await passToTheEnd(host, tickets);

  for (const [page, seat] of [
    [south, '1'],
    [spectator, '0'],
  ] as const) {
    await button(page, 'Review').click();
    await expect(page.getByRole('combobox', { name: 'Player' })).toHaveValue(seat);
    await page.getByRole('combobox', { name: 'Player' }).selectOption('North');
    await expect(page.getByRole('list', { name: 'Costliest turns' })).toContainText('Round 1');
  }
});
