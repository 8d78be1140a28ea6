import { InputError } from '@turnsmith/core';
import type { ReactNode } from 'react';
import { BadLink } from '../app/bad-link.js';
import { saveOfThisEntry } from '../app/navigation.js';
import type { Services } from '../app/services.js';
import { idOf, type GameEntry } from '../games/game-entry.js';
import { GameLanguage } from '../games/game-language.js';
import { progressOfNewGame } from '../games/progress.js';
import { plainLink, readStartLink } from '../games/start-link.js';
import type { Save } from '../saves/save.js';
import { PlayPage } from './play-page.js';
import { Unopened } from './unopened.js';

/** Whether the start link in an address is still the one that began the save beside it. */
function isStartedBy({ origin, record }: Save, entry: GameEntry, link: URLSearchParams): boolean {
  if (origin?.link !== undefined) return origin.link === plainLink(link);
  if (record.game !== idOf(entry)) return false;
  // A save that does not hold its link can only be compared with what the link deals.
  const dealt = progressOfNewGame(entry, readStartLink(entry, link)).record;
  const [saved, linked] = [record, dealt].map(({ seats, setup }) =>
    JSON.stringify([seats, link.has('seed') && setup]),
  );
  return saved === linked;
}

/** The game may refuse the link's setup, in words that only its own catalogs have. */
function newGamePage(entry: GameEntry, link: URLSearchParams, saves: Services['saves']): ReactNode {
  try {
    const added = saves.add(progressOfNewGame(entry, readStartLink(entry, link), { link: plainLink(link) }));
    return <PlayPage entry={entry} slot={saves.slotOf(added)!} />;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return <BadLink error={error} />;
  }
}

/** The table for `?save=ID`, for a start link, or for both together, as a start link becomes once it has opened. */
export async function tablePage(query: URLSearchParams, { saves, catalog }: Services): Promise<ReactNode> {
  const [id, game] = [query.get('save'), query.get('game')];
  const [found, linked] = await Promise.all([
    id === null ? null : saves.open(id),
    game === null ? null : catalog.load(game),
  ]);
  if (found && 'problem' in found) {
    // A link that was copied from the address bar names a save that only its first browser has.
    const isCopied = found.problem === 'missing' && linked && saveOfThisEntry() !== id;
    if (!isCopied) return <Unopened save={found} startLink={linked ? plainLink(query) : undefined} />;
  } else if (found && (!linked || isStartedBy(found.held.save, linked, query))) {
    const entry = await catalog.load(found.held.save.record.game);
    return (
      <GameLanguage entry={entry}>
        <PlayPage entry={entry} slot={found} />
      </GameLanguage>
    );
  }
  return <GameLanguage entry={linked!}>{newGamePage(linked!, query, saves)}</GameLanguage>;
}
