/** Whether a text shows as anything: more than spaces, fillers, lone accents and control codes. */
export function isVisible(text: string): boolean {
  return /[^\p{Default_Ignorable_Code_Point}\p{Z}\p{Cc}\p{Cf}\p{M}\u2800\ufffc\u{1d159}]/u.test(text);
}
