/** Things on the table carry `data-spot="kind:name"`, by which drags, animations and guides find them. */
export type SpotKind = 'card' | 'deck' | 'puzzle' | 'reserve' | 'supply' | 'pieces' | 'player';

export function spot(kind: SpotKind, name: string | number): { readonly 'data-spot': string } {
  return { 'data-spot': `${kind}:${name}` };
}

/** The name of the spot of this kind that an element lies in. */
export function spotName(element: Element | null, kind: SpotKind): string | undefined {
  return element?.closest<HTMLElement>(`[data-spot^="${kind}:"]`)?.dataset.spot?.slice(kind.length + 1);
}

/** Names are compared, not put in a selector: a card's id is the user's text. */
export function findSpots(root: Element | null, kind: SpotKind, name?: string | number): HTMLElement[] {
  const all = [...(root?.querySelectorAll<HTMLElement>(`[data-spot^="${kind}:"]`) ?? [])];
  return name === undefined ? all : all.filter((element) => element.dataset.spot === `${kind}:${name}`);
}

export function isOnOwnSide(element: Element | null): boolean {
  return Boolean(element?.closest('[data-zone="puzzles"], [data-zone="supply"]'));
}

/** For a `data-` attribute that is present or absent. */
export function flag(on: boolean): '' | undefined {
  return on ? '' : undefined;
}
