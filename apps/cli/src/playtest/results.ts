import type { Comparison, Finding, PlaytestReport } from '@turnsmith/search/playtest';

/** What `--json` prints, and what the summary and the page are made from. */
export interface Results extends PlaytestReport {
  readonly module: string;
  /** Only after Ctrl-C: how many games were to be played in all. The figures are of those that had been. */
  readonly interrupted?: { readonly planned: number };
  readonly findings: readonly Finding[];
  /** With `--compare`: the other module's own figures, and the changes from the first to it. */
  readonly other?: PlaytestReport & { readonly module: string };
  readonly comparison?: Comparison;
}
