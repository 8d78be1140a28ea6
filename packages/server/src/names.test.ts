import { expect, test } from 'vitest';
import { device, startServer } from './test-support/hosting.js';

async function guestOf(host: string, guest: string) {
  const client = device((await startServer()).url);
  const { table } = await client.createTable({ game: 'ladder', setup: {}, seats: [{ name: host }, null] });
  await client.claimSeat({ table, name: guest });
  return (await client.describeTables([{ table }]))[0]!.seats[1]!.name;
}

test.each([
  ['Anna', '\u0410nn\u0430'],
  ['Ian', 'lan'],
  ['Ian', 'IAN'],
  ['Anna', 'An\u200bna'],
  ['Zo\u00eb', 'Zoe\u0308'],
  ['Ann Lee', '\uff21nn\u00a0 Lee'],
])('beside %s, the name %s counts as taken', async (host, guest) => {
  expect(await guestOf(host, guest)).toBe(`${guest} 2`);
});

test.each(['Zoë', 'Анна', '明', 'مريم', '👩‍🚀', '7'])('beside Zoe, %s stays as it is', async (guest) => {
  expect(await guestOf('Zoe', guest)).toBe(guest);
});

test.each(['\u200b', '\u3164\u3164', '\u2800', '\ufffc', '\u{1d159}', '\u0301', '\u202e \ufe0f'])(
  '%j shows as nothing, and is refused',
  async (guest) => {
    await expect(guestOf('Zoe', guest)).rejects.toThrow('Expected a name');
  },
);
