import type { ReactNode } from 'react';
import { OCCUPANTS, seatsOf, type Occupant } from '../seats.js';
import { occupantsOf, type SeatChoice, type SetupForm } from './setup-form.js';

const NAME_LENGTH = 24;

interface SeatFieldsProps {
  readonly form: SetupForm;
  readonly onChange: (seats: readonly SeatChoice[]) => void;
}

export function SeatFields({ form, onChange }: SeatFieldsProps): ReactNode {
  const { players, seats } = form;
  const change = (seat: number, choice: Partial<SeatChoice>): void =>
    onChange(seats.with(seat, { ...seats[seat]!, ...choice }));
  return (
    <ol className="seats">
      {seatsOf(occupantsOf(form)).map(({ name: defaultName }, seat) => (
        <li key={seat}>
          <input
            className="input"
            aria-label={`Name of seat ${seat + 1}`}
            placeholder={defaultName}
            maxLength={NAME_LENGTH}
            autoComplete="off"
            value={seats[seat]!.name}
            onChange={({ target }) => change(seat, { name: target.value })}
          />
          {players > 1 && (
            <select
              className="input"
              aria-label={`Who plays seat ${seat + 1}`}
              value={seats[seat]!.occupant}
              onChange={({ target }) => change(seat, { occupant: target.value as Occupant })}
            >
              {Object.entries(OCCUPANTS).map(([occupant, label]) => (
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
