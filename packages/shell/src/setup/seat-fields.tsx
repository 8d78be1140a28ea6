import { nameOfSeat } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import type { GameEntry } from '../games/game-entry.js';
import { cutName, HUMAN, seatsOf } from '../games/seats.js';
import { translateLabels } from '../ui/segments.js';
import { occupantsOf, type SeatChoice, type SetupForm } from './setup-form.js';

interface SeatFieldsProps {
  readonly entry: GameEntry;
  readonly form: SetupForm;
  readonly onChange: (seats: readonly SeatChoice[]) => void;
}

export function SeatFields({ entry, form, onChange }: SeatFieldsProps): ReactNode {
  const t = useTranslate();
  const { players, seats } = form;
  const change = (seat: number, choice: Partial<SeatChoice>): void =>
    onChange(seats.with(seat, { ...seats[seat]!, ...choice }));
  return (
    <ol className="seats">
      {seatsOf(entry, occupantsOf(form)).map((usual, seat) => (
        <li key={seat}>
          <input
            className="input"
            aria-label={t('Name of seat {number}', { number: seat + 1 })}
            placeholder={nameOfSeat(t, seat, usual)}
            dir={seats[seat]!.name ? 'auto' : undefined}
            autoComplete="off"
            value={seats[seat]!.name}
            onChange={({ target }) => change(seat, { name: cutName(target.value) })}
          />
          {players > 1 && entry.bots && (
            <select
              className="input"
              aria-label={t('Who plays seat {number}', { number: seat + 1 })}
              value={seats[seat]!.occupant}
              onChange={({ target }) => change(seat, { occupant: target.value })}
            >
              {Object.entries({ [HUMAN]: t('Person'), ...translateLabels(t, entry.bots) }).map(
                ([occupant, label]) => (
                  <option key={occupant} value={occupant}>
                    {label}
                  </option>
                ),
              )}
            </select>
          )}
        </li>
      ))}
    </ol>
  );
}
