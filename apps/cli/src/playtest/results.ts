import type { Comparison, Finding, PlaytestReport } from '@turnsmith/search/playtest';

/** What `--json` prints, and what the summary and the page are made from. */
export interface Results extends PlaytestReport {
  readonly module: string;
  readonly findings: readonly Finding[];
  /** With `--compare`: the other module's own figures, and the changes from the first to it. */
  readonly other?: PlaytestReport & { readonly module: string };
  readonly comparison?: Comparison;
}
