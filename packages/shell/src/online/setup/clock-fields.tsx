import type { ClockSettings } from '@turnsmith/client';
import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { Segments, translateLabels } from '../../ui/segments.js';

/** @translate */
const KINDS = { none: 'None', minutes: 'Minutes', days: 'Days' };
/** @translate */
const UNITS = {
  minutes: '{count, plural, one {# minute} other {# minutes}}',
  incrementSeconds: '{count, plural, one {# second} other {# seconds}}',
  days: '{count, plural, one {# day} other {# days}}',
};
const AMOUNTS = {
  minutes: { label: 'Time each', steps: [1, 3, 5, 10, 15, 20, 30, 45, 60, 90], usual: 15 },
  incrementSeconds: { label: 'Added each turn', steps: [0, 5, 10, 20, 30, 60], usual: 20 },
  days: { label: 'Time for a turn', steps: [1, 2, 3, 5, 7, 14], usual: 2 },
};

type Amount = 'minutes' | 'incrementSeconds' | 'days';

/** Has every kind's amounts, so that another kind forgets nothing. */
export interface ClockForm extends Readonly<Record<Amount, number>> {
  readonly kind: 'none' | 'minutes' | 'days';
}

export function readClockForm(stored: unknown): ClockForm {
  const given = Object(stored) as Record<string, unknown>;
  const amount = (name: Amount): number =>
    AMOUNTS[name].steps.find((step) => step === given[name]) ?? AMOUNTS[name].usual;
  return {
    kind: given.kind === 'minutes' || given.kind === 'days' ? given.kind : 'none',
    minutes: amount('minutes'),
    incrementSeconds: amount('incrementSeconds'),
    days: amount('days'),
  };
}

export function clockOf({ kind, minutes, incrementSeconds, days }: ClockForm): ClockSettings | null {
  if (kind === 'none') return null;
  return kind === 'days' ? { days } : { minutes, incrementSeconds };
}

interface ClockFieldsProps {
  readonly form: ClockForm;
  /** What becomes of a seat whose time runs out. */
  readonly hasStandIn: boolean;
  readonly onChange: (form: ClockForm) => void;
}

export function ClockFields({ form, hasStandIn, onChange }: ClockFieldsProps): ReactNode {
  const t = useTranslate();
  const amounts = Object.keys(clockOf(form) ?? {}) as Amount[];
  return (
    <>
      <Segments
        legend={t('Clock')}
        options={translateLabels(t, KINDS)}
        value={form.kind}
        onChange={(kind) => onChange({ ...form, kind })}
      />
      {amounts.map((name) => (
        <label key={name} className="toggle">
          <span>{t(AMOUNTS[name].label)}</span>
          <select
            className="input"
            value={form[name]}
            onChange={({ target }) => onChange({ ...form, [name]: Number(target.value) })}
          >
            {AMOUNTS[name].steps.map((step) => (
              <option key={step} value={step}>
                {t(UNITS[name], { count: step })}
              </option>
            ))}
          </select>
        </label>
      ))}
      {amounts.length > 0 && (
        <small className="field-note">
          {hasStandIn
            ? t(
                'When someone’s time runs out, a bot carries on until they take the seat back. With no person left, the game waits.',
              )
            : t('When someone’s time runs out, the game ends as soon as it needs their move.')}
        </small>
      )}
    </>
  );
}
