// A start link gains `&save=ID` as it opens. This tells a reload from a link that was edited in the address bar.

const keyOf = (id: string): string => `turnsmith:link:${id}`;

function withoutSave(query: URLSearchParams): string {
  const link = new URLSearchParams(query);
  link.delete('save');
  link.sort();
  return link.toString();
}

export function rememberLink(id: string, query: URLSearchParams): void {
  try {
    sessionStorage.setItem(keyOf(id), withoutSave(query));
  } catch {
    // Without storage an edited link resumes its save, which loses nothing.
  }
}

export function isEditedLink(id: string, query: URLSearchParams): boolean {
  try {
    const started = sessionStorage.getItem(keyOf(id));
    return query.has('game') && started !== null && started !== withoutSave(query);
  } catch {
    return false;
  }
}
