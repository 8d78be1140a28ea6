export { counted } from '@turnsmith/core';

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function possessive(name: string): string {
  return name.trim().toLowerCase() === 'you' ? 'Your' : `${name}’s`;
}

/** With a true minus sign. */
export function signed(points: number): string {
  return String(points).replace('-', '−');
}
