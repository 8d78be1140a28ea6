import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { classNames } from './class-names.js';

interface TableHeaderProps extends ComponentProps<'div'> {
  /** Whose turn it is. */
  readonly heading?: string;
  /** A few words after the heading, such as the round. */
  readonly status?: string;
}

/** A button that took the focus from a click would be pressed again by the next Enter, which is meant for the game. */
function keepFocusInPlay(event: MouseEvent<HTMLElement>): void {
  const button = (event.target as Element).closest('button');
  const root = event.currentTarget.closest<HTMLElement>('.tk-root');
  if (!root || !button || !event.currentTarget.contains(button) || button.closest('dialog')) return;
  event.preventDefault();
  if (!root.contains(document.activeElement)) root.focus({ preventScroll: true });
}

/** The bar at the top of a table. Its children are its buttons, which a click presses without giving them the focus. */
export function TableHeader({ heading, status, className, children, ...props }: TableHeaderProps): ReactNode {
  return (
    <div onMouseDown={keepFocusInPlay} {...props} className={classNames('tk-header', className)}>
      {heading !== undefined && (
        <div className="tk-titles">
          <h2 className="tk-heading">{heading}</h2>
          <p className="tk-status">{status}</p>
        </div>
      )}
      {children}
    </div>
  );
}
