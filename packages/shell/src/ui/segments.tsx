import type { Translate } from '@turnsmith/core';
import { useId, type ReactNode } from 'react';

interface SegmentsProps<Value extends string> {
  readonly legend: string;
  /** Labels by value. */
  readonly options: Readonly<Record<Value, string>>;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function translateLabels<Value extends string>(
  t: Translate,
  labels: Readonly<Record<Value, string>>,
): Record<Value, string> {
  return Object.fromEntries(
    Object.entries<string>(labels).map(([value, label]) => [value, t(label)]),
  ) as Record<Value, string>;
}

/** A group of radio buttons, drawn as one bar. */
export function Segments<Value extends string>(props: SegmentsProps<Value>): ReactNode {
  const { legend, options, value, onChange } = props;
  const name = useId();
  return (
    <fieldset className="field">
      <legend>{legend}</legend>
      <div className="segments">
        {(Object.keys(options) as Value[]).map((option) => (
          <label key={option}>
            <input
              type="radio"
              className="covers-label"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {options[option]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
