/** Why a control is off: its description, or else its tooltip. */
export function whyOff(control: HTMLElement): string {
  const description = control.getAttribute('aria-describedby');
  return (description && control.ownerDocument.getElementById(description)?.textContent) || control.title;
}
