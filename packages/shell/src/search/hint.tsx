import { messageOf, type GameRequest } from '@turnsmith/core';
import { createHooks } from '@turnsmith/react';
import { useEffect, useState, type ReactNode } from 'react';
import type { GameEntry } from '../games/game-entry.js';
import { Dialog } from '../ui/dialog.js';
import { IconButton } from '../ui/icon-button.js';
import { Problem } from '../ui/problem.js';
import { askSearch, type Advice } from './ask-search.js';

const { useFeed, usePosition } = /* @__PURE__ */ createHooks();
/** A search that is silent for so long has hung, or its worker is not a search. */
const PATIENCE_MS = 30_000;

interface Asked {
  readonly request: GameRequest;
  readonly view: unknown;
}

function BestMoves({ entry, asked }: { readonly entry: GameEntry; readonly asked: Asked }): ReactNode {
  const [best, setBest] = useState<readonly Advice[] | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => {
    const wanted = new AbortController();
    const timer = setTimeout(() => wanted.abort(new Error('The search gave no answer.')), PATIENCE_MS);
    let isShown = true;
    askSearch(entry, { ...asked, seed: 0 }, wanted.signal).then(setBest, (error: unknown) => {
      if (isShown) setProblem(`There is no hint. ${messageOf(error)}`);
    });
    return () => {
      isShown = false;
      clearTimeout(timer);
      wanted.abort();
    };
  }, [entry, asked]);

  if (problem) return <Problem text={problem} />;
  return (
    <div role="status" className="stack">
      <p>{best ? 'The bot’s best moves, and how it rates them out of 100:' : 'The bot is thinking…'}</p>
      <ol className="hint-moves">
        {best?.map(({ text, value }, rank) => (
          <li key={rank}>
            <span>{text}</span> <span>{Math.round(100 * value)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** A button that shows the search's best moves for the seat at the table, while that seat is asked. */
export function Hint({ entry }: { readonly entry: GameEntry }): ReactNode {
  const feed = useFeed();
  const request = usePosition(({ requests }) => requests.find(({ seat }) => seat === feed.seat));
  const [asked, setAsked] = useState<Asked | null>(null);
  const isAsked = request !== undefined && feed.people.includes(feed.seat);
  // Advice for a turn that is over must not come back with the next one.
  if (asked && (request?.seat !== asked.request.seat || request.turn !== asked.request.turn)) setAsked(null);
  return (
    <>
      <IconButton
        icon="hint"
        label="Hint"
        off={!isAsked}
        onClick={() => setAsked({ request: request!, view: feed.view() })}
      />
      {asked && (
        <Dialog title="Hint" onClose={() => setAsked(null)}>
          <BestMoves entry={entry} asked={asked} />
        </Dialog>
      )}
    </>
  );
}
