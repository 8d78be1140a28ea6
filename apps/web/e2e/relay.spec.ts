import { expectAccessible, expectFitsPhone } from './test-support/access.js';
import { exportRecord, holdBack, openPosition, presetSettings } from './test-support/app.js';
import { play, pointing, tableOf } from './test-support/inlay-player.js';
import { expect, PHONE, test } from './test-support/test.js';

const SEATS = [{ name: 'You' }, ...[1, 2, 3, 4, 5].map((seat) => ({ name: `Bot ${seat}`, bot: 'easy' }))];

for (const [screen, options, gesture] of [
  ['a desktop', {}, 'click'],
  ['a phone', PHONE, 'tap'],
] as const) {
  test.describe(`on ${screen}`, () => {
    test.use(options);

    test('a person plays Relay while a bot does, and keeps a half-laid draft', async ({ page }) => {
      // The bot cannot think before its script has come, which the test allows once the draft lies.
      const letBotPlay = await holdBack(page, '**/worker-*.js');
      await presetSettings(page, { speed: 'fast' });
      await openPosition(page, { game: 'inlay', setup: { players: 6, relay: true, seed: 1 }, seats: SEATS });
      const table = tableOf(page);
      const cardOf = (row: string) => page.getByRole('group', { name: row }).getByRole('button').first();
      const player = (name: string) =>
        page.getByRole('region', { name: 'Players' }).getByRole('button', { name });
      await expect(player('You, 0 points, left marker')).toHaveAttribute('aria-current', 'true');
      await expect(player('Bot 3, 0 points, right marker')).toHaveAttribute('aria-current', 'true');
      await expectFitsPhone(page);

      await cardOf('Right white row')[gesture]();
      await expect(table.tool('Confirm')).toHaveAccessibleDescription(/side|left|right/);
      await cardOf('Left black row')[gesture]();
      await table.tool('Confirm')[gesture]();
      await table.supply('I2')[gesture]();
      await page.getByRole('gridcell', { name: /empty/ }).first()[gesture]();
      await table.supply('O1')[gesture]();
      const drafted = page.getByRole('gridcell', { name: /drafted domino/ });
      await expect(drafted).toHaveCount(2);

      letBotPlay();
      await expect(player('Bot 3')).toHaveAttribute('aria-current', 'false');
      await expect(drafted).toHaveCount(2);
      await expect(table.supply('O1')).toHaveAttribute('aria-pressed', 'true');
      // Not while the bot is held back: this can take longer than a bot is given for a move.
      await expectAccessible(page);
      await table.tool('Confirm')[gesture]();
      await play(pointing(page, gesture), { type: 'pass' });
      await expect(player('You')).toHaveAttribute('aria-current', 'false');

      const { moves, movers } = await exportRecord(page);
      expect(movers!.slice(0, 2)).toEqual([0, 3]);
      expect(moves.filter((_, index) => movers![index] === 0).slice(0, 3)).toMatchObject([
        { type: 'takePuzzle' },
        { type: 'place', piece: 'I2' },
        { type: 'pass' },
      ]);
    });
  });
}
