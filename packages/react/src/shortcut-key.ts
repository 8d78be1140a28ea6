/**
 * The key of a shortcut, in lower case, on any keyboard layout. Latin letters and signs go by their label, so Z is Z
 * on a German or French keyboard. Other scripts and the row of digits go by their place.
 * @example
 * shortcutKey({ key: 'с', code: 'KeyC' }); // 'c', on a Russian layout
 * shortcutKey({ key: 'é', code: 'Digit2' }); // '2', on a French one
 */
export function shortcutKey({ key, code }: { readonly key: string; readonly code: string }): string {
  // Many layouts keep the question mark on a digit.
  if (/^[a-z?]$/i.test(key)) return key.toLowerCase();
  const [, row, place] = /^(Key|Digit)(.)$/.exec(code) ?? [];
  const goesByPlace = row === 'Digit' || !/^[ -~]$/.test(key);
  return (place && goesByPlace ? place : key).toLowerCase();
}
