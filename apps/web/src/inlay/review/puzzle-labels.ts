import { useEffect, type RefObject } from 'react';
import type { Phrase, PhraseValue } from 'turnsmith';
import type { InlayActionConstructors } from 'turnsmith/inlay';
import { createHooks } from 'turnsmith/react';

const { useView } = createHooks<InlayActionConstructors>();

/** Those on offer, and those that a player holds. */
const CARDS = '[data-spot^="card:"], [data-spot^="puzzle:"]';

function idsIn(value: PhraseValue): string[] {
  if (typeof value !== 'object') return [];
  if (!('text' in value)) return value.flatMap(idsIn);
  const { id, ...others } = value.values ?? {};
  return typeof id === 'string' ? [id] : Object.values(others).flatMap(idsIn);
}

interface PuzzleLabelsProps {
  /** Holds the table. */
  readonly stage: RefObject<HTMLElement | null>;
  readonly sentences: readonly Phrase[];
}

/** A card does not show its id, so this labels those that the sentences name. It must be a child of the table. */
export function PuzzleLabels({ stage, sentences }: PuzzleLabelsProps): null {
  const view = useView();
  useEffect(() => {
    const ids = idsIn(sentences);
    for (const card of stage.current!.querySelectorAll<HTMLElement>(CARDS)) {
      const id = card.dataset.spot!.replace(/^\w+:/, '');
      if (ids.includes(id)) card.dataset.label = id;
      else delete card.dataset.label;
    }
  }, [stage, sentences, view]);
  return null;
}
