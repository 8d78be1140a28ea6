import type { ReactNode } from 'react';
import { Icon, type IconName } from './icon.js';

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  /** Looks and is announced as off, but keeps the focus. */
  readonly off?: boolean;
  readonly onClick: () => void;
}

export function IconButton({ icon, label, off, onClick }: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="button quiet square"
      aria-label={label}
      aria-disabled={off}
      title={label}
      onClick={off ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
