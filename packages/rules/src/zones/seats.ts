/** A seat's number. Being one of a few known numbers, it finds its entry in a `BySeat` list with no `undefined`. */
export type Seat = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11;

/** A list with one entry for each seat. */
export type BySeat<Entry> = readonly Entry[] & { readonly [Key in Seat]: Entry };

export const ALL_SEATS: readonly Seat[] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];

/**
 * The seat that sits `steps` places after `seat`, or before it for a negative number. Seats that are out count too.
 * @example
 * table.move(['hand', seat], ['hand', seatAfter(table, seat)]);
 */
export function seatAfter(table: { readonly seats: readonly Seat[] }, seat: number, steps = 1): Seat {
  const count = table.seats.length;
  return table.seats[(((seat + steps) % count) + count) % count]!;
}
