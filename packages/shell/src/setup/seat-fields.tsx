import type { ReactNode } from 'react';
import type { GameEntry } from '../games/game-entry.js';
import { cutName, HUMAN, seatsOf } from '../games/seats.js';
import { occupantsOf, type SeatChoice, type SetupForm } from './setup-form.js';

interface SeatFieldsProps {
  readonly entry: GameEntry;
  readonly form: SetupForm;
  readonly onChange: (seats: readonly SeatChoice[]) => void;
}

export function SeatFields({ entry, form, onChange }: SeatFieldsProps): ReactNode {
  const { players, seats } = form;
  const change = (seat: number, choice: Partial<SeatChoice>): void =>
    onChange(seats.with(seat, { ...seats[seat]!, ...choice }));
  return (
    <ol className="seats">
      {seatsOf(entry, occupantsOf(form)).map(({ name: defaultName }, seat) => (
        <li key={seat}>
          <input
            className="input"
            aria-label={`Name of seat ${seat + 1}`}
            placeholder={defaultName}
            autoComplete="off"
            value={seats[seat]!.name}
            onChange={({ target }) => change(seat, { name: cutName(target.value) })}
          />
          {players > 1 && entry.bots && (
            <select
              className="input"
              aria-label={`Who plays seat ${seat + 1}`}
              value={seats[seat]!.occupant}
              onChange={({ target }) => change(seat, { occupant: target.value })}
            >
              {Object.entries({ [HUMAN]: 'Person', ...entry.bots }).map(([occupant, label]) => (
                <option key={occupant} value={occupant}>
                  {label}
                </option>
              ))}
            </select>
          )}
        </li>
      ))}
    </ol>
  );
}
