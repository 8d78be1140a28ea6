import { LanguageProvider, useTranslate } from '@turnsmith/react';
import { Fragment, type ReactNode } from 'react';
import { isFor, isRequired, optionsFrom } from '../games/choices.js';
import type { GameEntry } from '../games/game-entry.js';
import { Segments, translateLabels } from '../ui/segments.js';
import { Toggle } from '../ui/toggle.js';
import type { SetupForm } from './setup-form.js';

interface OptionFieldsProps {
  readonly entry: GameEntry;
  readonly form: SetupForm;
  readonly onChange: (options: SetupForm['options']) => void;
}

function Fields({ entry, form: { players, options }, onChange }: OptionFieldsProps): ReactNode {
  const t = useTranslate();
  const values = optionsFrom(entry, players, options);
  return Object.entries(entry.options ?? {}).map(([name, option]) => {
    const label = t(option.label);
    const detail = option.detail && t(option.detail);
    const value = values[name]!;
    const change = (next: string | boolean): void => onChange({ ...options, [name]: next });
    if (!isFor(option, players)) return null;
    if ('choices' in option) {
      return (
        <Fragment key={name}>
          <Segments
            legend={label}
            options={translateLabels(t, option.choices)}
            value={String(value)}
            onChange={change}
          />
          {detail && <small className="field-note">{detail}</small>}
        </Fragment>
      );
    }
    if (typeof value === 'boolean')
      return (
        <Toggle
          key={name}
          label={label}
          detail={detail}
          checked={value}
          isFixed={isRequired(option, players)}
          onChange={change}
        />
      );
    return (
      <label key={name} className="toggle">
        <span>
          {label} {detail && <small>{detail}</small>}
        </span>
        <input
          className="input"
          type="number"
          inputMode="numeric"
          value={typeof options[name] === 'string' ? options[name] : value}
          onChange={({ target }) => change(target.value)}
        />
      </label>
    );
  });
}

/** A control for each option that is for the chosen number of players, in the game's words. */
export function OptionFields(props: OptionFieldsProps): ReactNode {
  return (
    <LanguageProvider translations={props.entry.translations}>
      <Fields {...props} />
    </LanguageProvider>
  );
}
