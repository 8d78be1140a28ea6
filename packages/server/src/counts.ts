/** What this process has met since its start. */
export interface Counts {
  movesStored: number;
  storageErrors: number;
  ruleFailures: number;
  botFailures: number;
}
