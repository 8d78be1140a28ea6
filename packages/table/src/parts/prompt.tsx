import type { ComponentProps, ReactNode } from 'react';
import { classNames } from './class-names.js';

/** A move in words. Its `index` in the log tells it from an earlier one that reads the same. */
export interface ToldMove {
  readonly index: number;
  readonly text: string;
}

/** In a live region, a screen reader reads out each move as it joins the list. */
export function ToldMoves({ moves }: { readonly moves: readonly ToldMove[] }): ReactNode {
  return (
    <span className="tk-unseen">
      {moves.map(({ index, text }) => (
        <span key={index}>{`${text} `}</span>
      ))}
    </span>
  );
}

interface PromptProps extends ComponentProps<'div'> {
  /** Set as `data-tone`. A `'refusal'` has a colour of its own, and your CSS may give others one. */
  readonly tone?: string;
  /** The latest moves, which are not shown. Each is announced once. */
  readonly moves?: readonly ToldMove[];
}

/** Says what to do next, or why something was refused. A screen reader reads each change. */
export function Prompt({ tone, moves, className, children, ...props }: PromptProps): ReactNode {
  return (
    <div
      {...props}
      className={classNames('tk-prompt', className)}
      role="status"
      aria-atomic={!moves}
      data-tone={tone}
    >
      {moves && <ToldMoves moves={moves} />}
      {/* A browser's translation replaces text nodes, and React then updates only one that is its element's only child. */}
      {typeof children === 'string' ? <span>{children}</span> : children}
    </div>
  );
}
