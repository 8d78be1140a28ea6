import type { ComponentProps, ReactNode } from 'react';
import { classNames } from './class-names.js';

interface TableHeaderProps extends ComponentProps<'div'> {
  /** Whose turn it is. */
  readonly heading?: string;
  /** A few words after the heading, such as the round. */
  readonly status?: string;
}

/** The bar at the top of a table. Its children are its buttons. */
export function TableHeader({ heading, status, className, children, ...props }: TableHeaderProps): ReactNode {
  return (
    <div {...props} className={classNames('tk-header', className)}>
      {heading !== undefined && (
        <>
          <h2 className="tk-heading">{heading}</h2>
          <p className="tk-status">{status}</p>
        </>
      )}
      {children}
    </div>
  );
}
