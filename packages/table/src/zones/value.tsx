import type { Translate } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import { UNKNOWN, type Face } from '@turnsmith/rules';
import type { ReactNode } from 'react';
import { useNames } from '../context.js';
import { Die } from '../faces/faces.js';
import type { ZonePlan } from '../plan.js';

interface ValueProps {
  readonly zone: ZonePlan;
  readonly value: unknown;
  readonly label: string;
}

/** A member named `seat` is a seat, as it is in a line of the log. */
function textOfValue(
  t: Translate,
  value: unknown,
  nameOf: (item: Face) => string,
  names: readonly string[],
): string {
  if (value === UNKNOWN) return UNKNOWN;
  if (value === null || value === '') return t('none');
  if (typeof value === 'boolean') return value ? t('yes') : t('no');
  if (Array.isArray(value))
    return value.map((item) => textOfValue(t, item, nameOf, names)).join(', ') || t('none');
  if (typeof value !== 'object') return nameOf(value as Face);
  return Object.entries(value)
    .map(([name, member]) =>
      name === 'seat' && typeof member === 'number'
        ? names[member]
        : `${name} ${textOfValue(t, member, nameOf, names)}`,
    )
    .join(', ');
}

/** A value: as a counter, as a seat's name or as dice. */
export function Value({ zone, value, label }: ValueProps): ReactNode {
  const t = useTranslate();
  const names = useNames();
  const nameOf = (item: Face): string =>
    zone.as === 'seat' && typeof item === 'number' ? (names[item] ?? t('none')) : zone.nameOf(item);
  const text = textOfValue(t, value, nameOf, names);
  if (zone.as !== 'dice' || value === UNKNOWN)
    return (
      <strong
        className="tk-value"
        data-number={typeof value === 'number' && zone.as !== 'seat' ? '' : undefined}
      >
        {text}
      </strong>
    );
  return (
    <span className="tk-dice" role="img" aria-label={`${label}: ${text}`}>
      {([value ?? []].flat() as number[]).map((pips, index) => (
        <Die key={index} value={pips} />
      ))}
    </span>
  );
}
