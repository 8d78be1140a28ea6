import { namesInEntry, type LogEntry, type Translate } from '@turnsmith/core';
import { describeInlayEvent, type Inlay, type InlayEvent } from '@turnsmith/inlay';
import { isYou } from '../wording.js';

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

function actorOf(t: Translate, event: InlayEvent, names: readonly string[]): string | null {
  if ('seat' in event) return names[event.seat]!;
  return event.type.startsWith('opponent') ? t('The opponent') : null;
}

function addLine(t: Translate, { lines, actor }: Passage, event: InlayEvent, sentence: string): void {
  const last = lines.at(-1);
  const times = event.type === 'pass' && last?.event.type === 'pass' ? lines.pop()!.times + 1 : 1;
  const whole =
    times > 1
      ? t('{name} {you, select, true {pass} other {passes}} {times} actions.', {
          name: actor!,
          you: isYou(t, actor!),
          times,
        })
      : sentence;
  // The passage is headed by the name, so a sentence that starts with it carries on from there.
  const text =
    actor && whole.startsWith(`${actor} `) ? whole.slice(actor.length + 1).replace(/\.$/, '') : whole;
  lines.push({ event, text, times });
}

/** A completed puzzle's points stand at the end of its line instead, where they can be added up. */
function withoutPoints(event: InlayEvent): InlayEvent {
  return event.type === 'complete' ? { ...event, puzzle: { ...event.puzzle, points: 0 } } : event;
}

/** Sorts a game's events into rounds and turns. A round in which nothing has happened yet is left out. */
export function chronicle(
  t: Translate,
  log: readonly LogEntry<Inlay>[],
  seatNames: readonly string[],
): Chapter[] {
  const chapters: Chapter[] = [{ title: t('Round {round}', { round: 1 }), passages: [] }];
  let passage: Passage | null = null;
  const told = log.flatMap((entry) =>
    entry.events.map((event) => ({ event, names: namesInEntry(t, entry, seatNames) })),
  );
  for (const { event, names } of told) {
    if (event.type === 'roundEnd')
      chapters.push({ title: t('Round {round}', { round: event.round + 1 }), passages: [] });
    if (event.type === 'phase' && event.phase === 'finishingTouches')
      chapters.splice(-1, 1, { title: t('Finishing touches'), passages: [] });
    if (event.type === 'roundEnd' || event.type === 'turn') passage = null;

    const sentence = event.type === 'turn' ? null : describeInlayEvent(withoutPoints(event), names, t);
    if (sentence === null) continue;
    const actor: string | null = event.type === 'lockToOpponent' ? names[0]! : actorOf(t, event, names);
    if (!passage || passage.actor !== actor) {
      passage = { actor, lines: [] };
      chapters.at(-1)!.passages.push(passage);
    }
    addLine(t, passage, event, sentence);
  }
  return chapters.filter(({ passages }) => passages.length > 0);
}
