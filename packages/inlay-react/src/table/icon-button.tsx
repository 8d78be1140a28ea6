import type { ComponentProps, ReactNode } from 'react';
import { Icon, type IconName } from '../art/icon.js';

interface IconButtonProps extends ComponentProps<'button'> {
  readonly icon: IconName;
  readonly label: string;
}

export function IconButton({ icon, label, ...props }: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="inlay-icon-button"
      aria-label={label}
      title={label}
      data-icon={icon}
      data-press-once
      {...props}
    >
      <Icon name={icon} />
    </button>
  );
}
