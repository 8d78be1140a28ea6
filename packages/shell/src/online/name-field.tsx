import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { cutName } from '../games/seats.js';
import { useRemembered } from '../settings/use-settings.js';

/** @translate */
export const NO_NAME = 'Type your name, so that the others know who you are.';

/** The name that this browser's person last played under. */
export function useOwnName(): [name: string, setName: (name: string) => void] {
  return useRemembered('online:name', (stored) => (typeof stored === 'string' ? cutName(stored) : ''));
}

interface NameFieldProps {
  readonly name: string;
  readonly onChange: (name: string) => void;
}

export function NameField({ name, onChange }: NameFieldProps): ReactNode {
  const t = useTranslate();
  return (
    <label className="field">
      {t('Your name')}
      <input
        className="input"
        name="name"
        autoComplete="nickname"
        dir="auto"
        value={name}
        onChange={({ target }) => onChange(cutName(target.value))}
      />
    </label>
  );
}
