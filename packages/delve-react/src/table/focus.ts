/** Whether the focus is in the table, or on nothing in particular. It is never pulled out of the host's page. */
export function mayTakeFocus(root: Element): boolean {
  const active = document.activeElement;
  return !active || root.contains(active) || active.contains(root);
}
