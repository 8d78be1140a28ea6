import { BUILT_IN_DECK, PIECES, type Puzzle } from 'turnsmith/inlay';
import { INLAY_DECK_TRANSLATIONS, PuzzleCard } from 'turnsmith/inlay/react';
import { memo, useMemo, useRef, useState, type ReactNode } from 'react';
import { LanguageProvider, useTranslate, type Translations } from 'turnsmith/react';
import { FileButton, Problem, type SetupPanelProps } from 'turnsmith/shell';
import './deck-panel.css';
import { ownDeckIn } from './own-deck.js';

const TRANSLATIONS: readonly Translations[] = [
  {
    de: () => import('../../locales/inlay-deck/de.po'),
    es: () => import('../../locales/inlay-deck/es.po'),
  },
  INLAY_DECK_TRANSLATIONS,
];

/** A deck may have 2,000 cards, which would take seconds to draw at once. */
const CARDS_AT_ONCE = 120;

const Preview = memo(function Preview({ cards }: { readonly cards: readonly Puzzle[] }) {
  const t = useTranslate();
  const [shown, setShown] = useState(CARDS_AT_ONCE);
  const showMoreNearEnd = ({ scrollTop, scrollHeight, clientHeight }: HTMLElement): void => {
    if (scrollHeight - scrollTop < 3 * clientHeight) setShown(Math.min(cards.length, shown + CARDS_AT_ONCE));
  };
  return (
    <ul
      className="deck-preview"
      aria-label={t('The deck’s cards')}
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

/** A spreadsheet's mistakes come as one line, and each starts with its row: a word and a number. */
const onLines = (problem: string): string => problem.replaceAll(/\. (?=\p{Lu}\p{Ll}+ \d)/gu, '.\n');

function FormatHelp(): ReactNode {
  const t = useTranslate();
  return (
    <details className="deck-help">
      <summary>{t('How to write a deck')}</summary>
      <p>{t('A deck is a text file with seven lines for each card:')}</p>
      <pre translate="no" dir="ltr">
        {SAMPLE}
      </pre>
      <p>
        {t(
          'The I line has W for white or B for black, and the card’s number. The R line has its points and its reward: {pieces}. The five P lines draw it, with a dot for each cell to fill. Two players need 4 white cards and 12 black ones.',
          { pieces: PIECES.join(', ') },
        )}
      </p>
      <p>{t('Or keep one card a row in a spreadsheet, under these headings, and save it as “CSV UTF-8”:')}</p>
      <pre translate="no" dir="ltr">
        {SHEET_SAMPLE}
      </pre>
      <p>
        {t('The drawing may also take five columns, headed “row 1” to “row 5”, or five lines of one cell.')}
      </p>
    </details>
  );
}

function Panel({ value, onChange }: SetupPanelProps): ReactNode {
  const t = useTranslate();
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
    <section className="panel deck-panel" aria-label={t('Cards')}>
      <div>
        <h2 ref={heading} tabIndex={-1}>
          {t('Cards')}
        </h2>
        <p className="soft" role="status">
          {t('{deck}: {white} white and {black} black', {
            deck: deck?.fileName ?? t('The built-in deck'),
            white,
            black: cards.length - white,
          })}
        </p>
      </div>
      <Preview key={deck?.fileName} cards={cards} />
      <Problem text={problem && onLines(problem)} />
      <div className="row">
        <FileButton label={t('Load a deck')} onFile={loadDeck} onProblem={setProblem} />
        {value !== undefined && (
          <button type="button" className="button quiet" onClick={dropDeck}>
            {t('Use the built-in deck')}
          </button>
        )}
      </div>
      <FormatHelp />
    </section>
  );
}

export function DeckPanel(props: SetupPanelProps): ReactNode {
  return (
    <LanguageProvider translations={TRANSLATIONS}>
      <Panel {...props} />
    </LanguageProvider>
  );
}
