import type { Translate } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import { KeyList } from '@turnsmith/table';
import type { ReactNode } from 'react';
import { useIsAhead, useView } from '../hooks.js';
import { ActionPicture, Goal, Levels, type PicturedAction } from './pictures.js';

/** @translate */
const ACTIONS: Readonly<Record<PicturedAction, readonly [title: string, rule: string]>> = {
  takePuzzle: [
    'Take a puzzle.',
    'Any face-up card, or the top of a deck. You can hold four unfinished puzzles.',
  ],
  place: ['Place a piece.', 'Turn or flip it as you like. It stays until that puzzle is full.'],
  takePiece: ['Take a single.', 'The smallest piece, from the reserve.'],
  exchangePiece: [
    'Exchange a piece.',
    'For one of the next level, another of its own level, or any smaller one.',
  ],
  master: ['Master.', 'Once a turn: one piece on each of your puzzles, all for one action.'],
  recycle: [
    'Recycle a row.',
    'Its cards go under their deck in the order you choose, and new ones are dealt.',
  ],
};

function keysIn(t: Translate): Record<string, string> {
  return {
    [t('Next control')]: 'Tab',
    [t('Next card, piece or cell')]: '← ↑ ↓ →',
    [t('Choose, pick up or put down')]: 'Enter',
    [t('Pick up a piece, smallest first')]: '1–9',
    [t('Rotate (with Shift, the other way)')]: 'R',
    [t('Flip')]: 'F',
    [t('Take back the last piece')]: 'Backspace',
    [t('Restore pieces that you drafted and did not play')]: 'B',
    [t('Confirm')]: 'C',
    [t('Put down, or cancel')]: 'Esc',
    [t('Master')]: 'M',
    [t('Pass, or finish')]: 'P',
    [t('Hint')]: 'H',
    [t('Undo')]: 'U',
    [t('Redo')]: 'Y',
    [t('Move log')]: 'L',
    [t('This help')]: '?',
  };
}

function SoloRules(): ReactNode {
  const t = useTranslate();
  return (
    <>
      <h3>{t('The solo game')}</h3>
      <ul>
        <li>{t('Taking a card from the grid moves one lock from its column to the opponent.')}</li>
        <li>
          {t(
            'After your turn the opponent scores the best card in the columns with no lock. All its locks, and one from each other column, move onto that column.',
          )}
        </li>
        <li>{t('If every column has a lock, it scores nothing and removes one lock from each.')}</li>
        <li>{t('The opponent wins a tie.')}</li>
      </ul>
    </>
  );
}

function RelayRules(): ReactNode {
  const t = useTranslate();
  return (
    <>
      <h3>{t('Relay')}</h3>
      <ul>
        <li>
          {t(
            'The holders of the left and right markers take their turns at the same time. When both are done, both markers pass on.',
          )}
        </li>
        <li>
          {t('Take cards only from your own side. Only the left holder may take from a deck, or recycle.')}
        </li>
        <li>{t('The reserve is shared: first come, first served.')}</li>
      </ul>
    </>
  );
}

/** The rules of the game on the table, and how to work the table. */
export function HelpPanel(): ReactNode {
  const t = useTranslate();
  const isRelay = useView(({ relay }) => relay !== undefined);
  const isAhead = useIsAhead();
  const isSolo = useView(({ solo }) => solo !== null);
  return (
    <div className="inlay-help">
      <div className="inlay-help-intro">
        <Goal />
        <p>
          <b>{t('Fill puzzles with pieces.')}</b>{' '}
          {t(
            'A full puzzle scores the points in its corner, gives your pieces back, and earns the new piece that it shows. White puzzles build your supply, and black ones win the game.',
          )}
        </p>
      </div>

      {isSolo && <SoloRules />}
      {isRelay && <RelayRules />}

      <h3>{t('A turn is three actions')}</h3>
      <ul className="inlay-help-actions">
        {Object.entries(ACTIONS)
          .filter(([action]) => !isSolo || action !== 'recycle')
          .map(([action, [title, rule]]) => (
            <li key={action}>
              <ActionPicture action={action as PicturedAction} />
              <span>
                <b>{t(title)}</b> {t(rule)}
              </span>
            </li>
          ))}
      </ul>
      <p>{t('Choose them in any order and repeat them, or pass.')}</p>

      <h3>{t('Pieces')}</h3>
      <Levels />
      <p>
        {t(
          'If a piece that you are due has run out, choose another of its level. If the whole level has, choose any smaller piece, or one of the next level that is in stock.',
        )}
      </p>

      <h3>{t('How the game ends')}</h3>
      <ol>
        <li>
          {t(
            isSolo
              ? 'When the deck runs out, finish the round and play one more.'
              : isRelay
                ? 'When the black deck runs out, or everyone passes a whole turn, play on until both markers have reached the first player. From then on you may take only one black puzzle a turn.'
                : 'When the black deck runs out, or everyone passes a whole turn, finish the round and play one more. From then on you may take only one black puzzle a turn.',
          )}
        </li>
        <li>
          {t(
            'Finishing touches: place as many more pieces as you like, at 1 point each. They earn no rewards.',
          )}
        </li>
        <li>{t('Each puzzle that is still unfinished costs its points.')}</li>
        <li>
          {t('The most points win.')}
          {isSolo || ` ${t('A tie goes to more completed puzzles, then to more pieces left.')}`}
        </li>
      </ol>

      <h3>{t('Controls')}</h3>
      <p>
        {t(
          'Drag a card or piece, or tap it and then where it should go. Nothing counts until you confirm, and while Confirm is off it says why. The wheel rotates a held piece, and a right click flips it.',
        )}
      </p>
      {isAhead && (
        <p>
          {t(
            'While others play, you can try out your next move. No one sees it, and it waits for you to confirm it on your turn.',
          )}
        </p>
      )}
      <KeyList keys={keysIn(t)} />
    </div>
  );
}
