import type { ComponentProps, MouseEvent, ReactNode } from 'react';

function addressOf(query: string): string {
  return query ? `${location.pathname}?${query}` : location.pathname;
}

/** A path that starts with two slashes would be read as another host, in every address that is made from it. */
export function tidyAddress(): void {
  const { origin, pathname, search, hash } = location;
  if (pathname.includes('//'))
    history.replaceState(history.state, '', origin + pathname.replaceAll(/\/+/g, '/') + search + hash);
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

/** Adds a save to the address, and notes in this entry of the history that the save was here. */
export function pointAtSave(id: string): void {
  const query = new URLSearchParams(location.search);
  query.set('save', id);
  history.replaceState({ save: id }, '', addressOf(query.toString().replaceAll('%2C', ',')));
}

/** The save that this entry of the history has shown. An address that was typed or pasted has none. */
export function saveOfThisEntry(): unknown {
  return (history.state as { save?: unknown } | null)?.save;
}

/** A link to another page of the shell. `to` is a query string. */
export function Link({ to, ...props }: ComponentProps<'a'> & { readonly to: string }): ReactNode {
  const follow = (event: MouseEvent): void => {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to);
  };
  return <a {...props} href={addressOf(to)} onClick={follow} />;
}
