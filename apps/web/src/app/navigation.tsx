import type { ComponentProps, MouseEvent, ReactNode } from 'react';

function addressOf(query: string): string {
  return query ? `${location.pathname}?${query}` : location.pathname;
}

/** Builds the page for the present address afresh. */
export function showAgain(): void {
  dispatchEvent(new PopStateEvent('popstate'));
}

/** Shows the page for a query string, such as `page=setup`. The empty one is the menu. */
export function navigate(query: string): void {
  history.pushState(null, '', addressOf(query));
  showAgain();
  scrollTo(0, 0);
}

/** Changes what a reload opens, and leaves the page as it is. */
export function rewriteAddress(query: string): void {
  history.replaceState(null, '', addressOf(query));
}

export function Link({ to, ...props }: ComponentProps<'a'> & { readonly to: string }): ReactNode {
  const follow = (event: MouseEvent): void => {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to);
  };
  return <a {...props} href={addressOf(to)} onClick={follow} />;
}
