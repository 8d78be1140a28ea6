import { describeInlayEvent, type InlayEvent } from '@turnsmith/inlay';

export interface Line {
  readonly event: InlayEvent;
  readonly text: string;
  /** How often it happened in a row. Only passes are counted together. */
  readonly times: number;
}

/** One player's turn, or with no `actor` a notice to the whole table. */
export interface Passage {
  readonly actor: string | null;
  readonly lines: Line[];
}

export interface Chapter {
  readonly title: string;
  readonly passages: Passage[];
}

const OPPONENT = 'The opponent';

function actorOf(event: InlayEvent, names: readonly string[]): string | null {
  if ('seat' in event) return names[event.seat]!;
  return event.type.startsWith('opponent') ? OPPONENT : null;
}

function addLine({ lines, actor }: Passage, event: InlayEvent, sentence: string): void {
  const last = lines.at(-1);
  if (event.type === 'pass' && last?.event.type === 'pass') {
    lines[lines.length - 1] = { ...last, times: last.times + 1 };
    return;
  }
  // The passage is headed by the name, so each line carries on from it.
  const text = actor && sentence.startsWith(`${actor} `) ? sentence.slice(actor.length + 1, -1) : sentence;
  lines.push({ event, text, times: 1 });
}

/** Sorts a game's events into rounds and turns. A round in which nothing has happened yet is left out. */
export function chronicle(events: readonly InlayEvent[], names: readonly string[]): Chapter[] {
  const chapters: Chapter[] = [{ title: 'Round 1', passages: [] }];
  let passage: Passage | null = null;
  for (const event of events) {
    if (event.type === 'roundEnd') chapters.push({ title: `Round ${event.round + 1}`, passages: [] });
    if (event.type === 'phase' && event.phase === 'finishingTouches')
      chapters.splice(-1, 1, { title: 'Finishing touches', passages: [] });
    if (event.type === 'roundEnd' || event.type === 'turn') passage = null;

    const sentence = event.type === 'turn' ? null : describeInlayEvent(event, names);
    if (sentence === null) continue;
    const actor: string | null = event.type === 'lockToOpponent' ? names[0]! : actorOf(event, names);
    if (!passage || passage.actor !== actor) {
      passage = { actor, lines: [] };
      chapters.at(-1)!.passages.push(passage);
    }
    addLine(passage, event, sentence);
  }
  return chapters.filter(({ passages }) => passages.length > 0);
}
