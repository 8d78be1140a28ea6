import type { ComponentProps, ReactNode } from 'react';
import { Icon } from '../parts/icon.js';

interface ZoneButtonProps extends ComponentProps<'button'> {
  readonly label: string;
  /** A path to be stroked, in a box of 24. */
  readonly icon: string;
  /** The key that does the same. */
  readonly keys?: string;
}

/** A round button that belongs to a zone and makes no move, such as the one that sorts a hand. */
export function ZoneButton({ label, icon, keys, ...props }: ZoneButtonProps): ReactNode {
  return (
    <button
      {...props}
      type="button"
      className="tk-zone-button"
      aria-label={label}
      title={keys ? `${label} (${keys})` : label}
    >
      <Icon path={icon} />
    </button>
  );
}
