import type { Control, Sight, Strategy } from './kit-player.js';

const glowing = ({ controls }: Sight) => controls.filter(({ glows }) => glows);
const usable = ({ controls }: Sight, ...names: string[]) =>
  names.map((wanted) => controls.find(({ name, isOn }) => name === wanted && isOn)).find(Boolean);

/** The first piece that can move, to the first empty square. */
export const draughts: Strategy = (sight) =>
  glowing(sight).find(({ name }) => /^\w\d, available$/.test(name)) ?? glowing(sight)[0];

export const hearts: Strategy = (sight) => usable(sight, 'Confirm') ?? glowing(sight)[0];

const HALL: Readonly<Record<string, number>> = { barley: 2, iron: 3 };

/** In how many of 36 rolls a corner pays, where what a hall needs counts double. */
function worthOf({ name }: Control) {
  const hexes = [...name.matchAll(/(\w+) (\d+)/g)];
  return hexes.reduce(
    (sum, [, land, number]) => sum + (6 - Math.abs(7 - Number(number))) * (land! in HALL ? 2 : 1),
    0,
  );
}

/** Settles on the best corners, and trades with the bank towards halls. */
export const fenmarket: Strategy = (sight) => {
  const goods = sight.controls.flatMap((control) => {
    const [, count, good] = (control.group === 'Goods' && /^(\d+) (\w+)(,|$)/.exec(control.name)) || [];
    return good ? { control, good, spare: Number(count) - (HALL[good] ?? 0) } : [];
  });
  const [plenty, lacking] = [goods.find(({ spare }) => spare >= 3), goods.find(({ spare }) => spare < 0)];
  const { prompt } = sight;
  if (prompt.includes('corner')) return glowing(sight).sort((one, other) => worthOf(other) - worthOf(one))[0];
  if (prompt.includes('hold three')) return plenty!.control;
  if (prompt.includes('what you want'))
    return glowing(sight).find(({ group, name }) => group === 'Get' && name.startsWith(lacking!.good));
  if (prompt.startsWith('Pick')) return glowing(sight)[0];
  const trades = plenty && lacking ? ['Trade with bank'] : [];
  return usable(
    sight,
    'Confirm',
    'Roll',
    'Build hall',
    'Build hut',
    ...trades,
    'Decline',
    'Let it pass',
    'End turn',
  );
};
