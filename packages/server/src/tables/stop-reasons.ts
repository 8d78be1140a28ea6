// The reasons for a stop that name a person. They are stored as sentences, in which a host must be able to erase the name.

const DEEDS = {
  left: 'left the table',
  timeout: 'ran out of time',
  absent: 'did not move for a day',
  resigned: 'resigned',
  calledOff: 'called the game off',
  withdrew: 'withdrew the rematch',
  declined: 'declined the rematch',
} as const;

const NAME_IN_REASON = new RegExp(`^.*(?= (${Object.values(DEEDS).join('|')})\\.$)`);

export function stoppedBy(
  name: string,
  deed: keyof typeof DEEDS,
): { readonly type: 'stopped'; readonly reason: string } {
  return { type: 'stopped', reason: `${name} ${DEEDS[deed]}.` };
}

export function renameInReason(reason: string, rename: (name: string) => string): string {
  return reason.replace(NAME_IN_REASON, rename);
}
