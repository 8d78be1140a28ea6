import userEvent from '@testing-library/user-event';
import { renderZone } from 'turnsmith/testing/react';
import { expect, test } from 'vitest';
import { ferry, ferryConstructors } from '../ferry.js';
import { Boats } from './ferry-table.js';

test('the boats finish a load that another zone began', async () => {
  const table = renderZone(<Boats />, { game: ferry, constructors: ferryConstructors, setup: { seed: 1 } });
  table.modify('load', { crate: 2 });
  await userEvent.click(table.getByRole('button', { name: 'Sloop, room for 8' }));
  await userEvent.click(table.getByRole('button', { name: 'Confirm' }));
  expect(table.sent).toEqual([{ type: 'load', crate: 2, boat: 1 }]);
});
