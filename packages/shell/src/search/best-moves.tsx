import {
  InputError,
  nameOfSeat,
  phrase,
  phraseOf,
  SILENCE,
  type GameRequest,
  type Phrase,
} from '@turnsmith/core';
import { createHooks, useTranslate } from '@turnsmith/react';
import { useEffect, useState, type ReactNode } from 'react';
import type { GameEntry } from '../games/game-entry.js';
import { Problem } from '../ui/problem.js';
import { askSearch, type Advice } from './ask-search.js';

const { useControls, useFeed } = /* @__PURE__ */ createHooks();
/** A search that is silent for so long has hung, or its worker is not a search. */
const PATIENCE_MS = 30_000;

export interface Asked {
  readonly request: GameRequest;
  readonly view: unknown;
}

interface BestMovesProps {
  readonly entry: GameEntry;
  readonly asked: Asked;
  readonly onDrafted: () => void;
}

export function BestMoves({ entry, asked, onDrafted }: BestMovesProps): ReactNode {
  const t = useTranslate();
  const controls = useControls();
  const { seats } = useFeed();
  const [best, setBest] = useState<readonly Advice[] | null>(null);
  const [problem, setProblem] = useState<Phrase | null>(null);
  useEffect(() => {
    const wanted = new AbortController();
    const timer = setTimeout(
      () => wanted.abort(new InputError('no-answer', 'The search gave no answer.')),
      PATIENCE_MS,
    );
    let isShown = true;
    askSearch(entry, { ...asked, seed: 0 }, wanted.signal).then(setBest, (error: unknown) => {
      if (isShown) setProblem(phrase('There is no hint. {cause}', { cause: phraseOf(error) }));
    });
    return () => {
      isShown = false;
      clearTimeout(timer);
      wanted.abort();
    };
  }, [entry, asked]);

  if (problem) return <Problem text={t(problem)} />;
  const names = seats?.map((who, seat) => nameOfSeat(t, seat, who.name ? who : null)) ?? [];
  const contentOf = ({ move, text }: Advice): ReactNode => {
    if (move === SILENCE) return <span>{t(text)}</span>;
    const words = entry.describeHint?.(move, asked.view, names, t) ?? t(text);
    if (!entry.draftHint) return <span>{words}</span>;
    const draft = (): void => {
      entry.draftHint!(move, controls);
      onDrafted();
    };
    return (
      <button type="button" className="button" onClick={draft}>
        {words}
      </button>
    );
  };
  return (
    <div role="status" className="stack">
      <p>{best ? t('The bot’s best moves, and how it rates them out of 100:') : t('The bot is thinking…')}</p>
      <ol className="hint-moves">
        {best?.map((advice, rank) => (
          <li key={rank}>
            {contentOf(advice)} <span>{Math.round(100 * advice.value)}</span>
          </li>
        ))}
      </ol>
      {best && entry.draftHint && <p>{t('Press one to see it on the table.')}</p>}
    </div>
  );
}
