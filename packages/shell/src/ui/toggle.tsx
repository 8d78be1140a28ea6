import type { ReactNode } from 'react';

interface ToggleProps {
  readonly label: string;
  readonly detail?: string;
  readonly checked: boolean;
  /** Whether it cannot be switched. */
  readonly isFixed?: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Toggle({ label, detail, checked, isFixed, onChange }: ToggleProps): ReactNode {
  return (
    <label className="toggle">
      <span>
        {label} {detail && <small>{detail}</small>}
      </span>
      <input
        type="checkbox"
        className="covers-label"
        checked={checked}
        disabled={isFixed}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span className="toggle-track" />
    </label>
  );
}
