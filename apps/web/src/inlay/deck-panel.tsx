import { BUILT_IN_DECK, PIECES, type Puzzle } from 'turnsmith/inlay';
import { PuzzleCard } from 'turnsmith/inlay/react';
import { memo, useMemo, useRef, useState, type ReactNode } from 'react';
import { FileButton, Problem, type SetupPanelProps } from 'turnsmith/shell';
import './deck-panel.css';
import { ownDeckIn } from './own-deck.js';

/** A deck may have 2,000 cards, which would take seconds to draw at once. */
const CARDS_AT_ONCE = 120;

const Preview = memo(function Preview({ cards }: { readonly cards: readonly Puzzle[] }) {
  const [shown, setShown] = useState(CARDS_AT_ONCE);
  const showMoreNearEnd = ({ scrollTop, scrollHeight, clientHeight }: HTMLElement): void => {
    if (scrollHeight - scrollTop < 3 * clientHeight) setShown(Math.min(cards.length, shown + CARDS_AT_ONCE));
  };
  return (
    <ul
      className="deck-preview"
      aria-label="The deck’s cards"
      tabIndex={0}
      onScroll={({ currentTarget }) => showMoreNearEnd(currentTarget)}
    >
      {cards.slice(0, shown).map((card) => (
        <li key={card.id}>
          <PuzzleCard puzzle={card} />
        </li>
      ))}
    </ul>
  );
});

const SAMPLE = ['I W 1', 'R 1 L2', 'P #####', 'P #..##', 'P #.###', 'P #####', 'P #####'].join('\n');

const SHEET_SAMPLE = 'id,color,points,reward,rows\nW1,white,1,L2,#####/#..##/#.###/#####/#####';

/** A spreadsheet's mistakes come as one line, and each starts with its row. */
const onLines = (problem: string): string => problem.replaceAll(/\. (?=Rows? \d)/g, '.\n');

function FormatHelp(): ReactNode {
  return (
    <details className="deck-help">
      <summary>How to write a deck</summary>
      <p>A deck is a text file with seven lines for each card:</p>
      <pre translate="no">{SAMPLE}</pre>
      <p>
        The I line has W for white or B for black, and the card’s number. The R line has its points and its
        reward: {PIECES.join(', ')}. The five P lines draw it, with a dot for each cell to fill. Two players
        need 4 white cards and 12 black ones.
      </p>
      <p>Or keep one card a row in a spreadsheet, under these headings, and save it as “CSV UTF-8”:</p>
      <pre translate="no">{SHEET_SAMPLE}</pre>
      <p>The drawing may also take five columns, headed “row 1” to “row 5”, or five lines of one cell.</p>
    </details>
  );
}

export function DeckPanel({ value, onChange }: SetupPanelProps): ReactNode {
  const deck = useMemo(() => ownDeckIn(value), [value]);
  const heading = useRef<HTMLHeadingElement>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const cards = deck?.cards ?? BUILT_IN_DECK;
  const white = cards.filter(({ color }) => color === 'white').length;
  const loadDeck = async (bytes: Uint8Array, fileName: string): Promise<void> => {
    const { readDeck } = await import('./deck-file.js');
    onChange({ fileName, cards: readDeck(bytes) });
  };
  const dropDeck = (): void => {
    heading.current?.focus();
    setProblem(null);
    onChange(undefined);
  };
  return (
    <section className="panel deck-panel" aria-label="Cards">
      <div>
        <h2 ref={heading} tabIndex={-1}>
          Cards
        </h2>
        <p className="soft" role="status">
          {`${deck?.fileName ?? 'The built-in deck'}: ${white} white and ${cards.length - white} black`}
        </p>
      </div>
      <Preview key={deck?.fileName} cards={cards} />
      <Problem text={problem && onLines(problem)} />
      <div className="row">
        <FileButton label="Load a deck" onFile={loadDeck} onProblem={setProblem} />
        {value !== undefined && (
          <button type="button" className="button quiet" onClick={dropDeck}>
            Use the built-in deck
          </button>
        )}
      </div>
      <FormatHelp />
    </section>
  );
}
