import { useState } from 'react';
import { rewriteAddress } from 'turnsmith/shell';

const KINDS = ['try', 'show'] as const;
/** Marks an entry of the history that has the review's overview right behind it. */
const FROM_OVERVIEW = 'from-overview';

/** A mistake that is being tried again, or shown. */
export interface Lesson {
  readonly kind: (typeof KINDS)[number];
  /** Where its turn begins. */
  readonly moveCount: number;
}

interface LessonControls {
  readonly lesson: Lesson | undefined;
  readonly open: (lesson: Lesson, seat: number) => void;
  readonly close: () => void;
}

/** A whole number in the address. Anything else counts as none. */
export function countInAddress(name: string): number | undefined {
  const text = new URLSearchParams(location.search).get(name) ?? '';
  return /^\d+$/.test(text) ? Number(text) : undefined;
}

function lessonInAddress(): Lesson | undefined {
  const kind = KINDS.find((each) => countInAddress(each) !== undefined);
  return kind && { kind, moveCount: countInAddress(kind)! };
}

function queryWith(values: Readonly<Record<string, number>>): string {
  const query = new URLSearchParams(location.search);
  for (const kind of KINDS) query.delete(kind);
  for (const [name, value] of Object.entries(values)) query.set(name, String(value));
  return query.toString();
}

/** Gives a lesson an entry of its own in the history, so that Back leads to the overview as it was left. */
export function useLesson(): LessonControls {
  const [lesson, setLesson] = useState(lessonInAddress);
  return {
    lesson,
    open(next, seat) {
      if (!lesson) rewriteAddress(queryWith({ seat, move: next.moveCount }));
      const address = `?${queryWith({ [next.kind]: next.moveCount })}`;
      if (lesson) history.replaceState(history.state, '', address);
      else history.pushState(FROM_OVERVIEW, '', address);
      setLesson(next);
    },
    close() {
      if (history.state === FROM_OVERVIEW) return history.back();
      rewriteAddress(queryWith({}));
      setLesson(undefined);
    },
  };
}
