import type { ReactNode } from 'react';

/** Shows and announces what is wrong, if anything is. */
export function Problem({ text, id }: { readonly text: string | null; readonly id?: string }): ReactNode {
  if (text === null) return null;
  return (
    <p className="problem" role="alert" id={id}>
      {text}
    </p>
  );
}
