/** Colours are numbers of the 256-colour palette, which every terminal in use can show or approximate. */
export interface Style {
  readonly fg?: number;
  readonly bg?: number;
  readonly bold?: boolean;
}

export const BACKDROP = 233;
export const PLAIN: Style = { fg: 252 };
export const STRONG: Style = { fg: 231, bold: true };
export const QUIET: Style = { fg: 246 };
export const FAINT: Style = { fg: 240 };
export const ACCENT: Style = { fg: 220, bold: true };
export const GOOD: Style = { fg: 114 };
export const WARNING: Style = { fg: 216 };
export const BAD: Style = { fg: 203, bold: true };
export const KEY: Style = { fg: 117, bold: true };
export const BAR: Style = { bg: 236 };

export function wantsColor(output: { readonly isTTY?: boolean }, env: NodeJS.ProcessEnv): boolean {
  return output.isTTY === true && !env.NO_COLOR && env.TERM !== 'dumb';
}
