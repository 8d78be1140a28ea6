import { LanguageProvider, useTranslate } from '@turnsmith/react';
import { useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Link } from '../app/navigation.js';
import type { Services } from '../app/services.js';
import { GameLanguage } from '../games/game-language.js';
import { openRecord } from '../games/progress.js';
import { numberIn } from '../games/start-link.js';
import { MENU_TRANSLATIONS } from '../menu/translations.js';
import { useGameMenu } from '../play/game-menu.js';
import type { SavedGameProps } from '../play/play-page.js';
import { Deleted, Unopened } from '../play/unopened.js';
import { useOpened } from '../play/use-opened.js';
import { DeadEnd } from '../ui/dead-end.js';
import { Icon } from '../ui/icon.js';
import { Stage } from '../ui/stage.js';

function ReviewPage({ entry, slot, seat }: SavedGameProps & { readonly seat?: number }): ReactNode {
  const t = useTranslate();
  const { id, isDeleted, followed } = useStore(slot.state);
  const replay = useOpened(slot, () => openRecord(entry, slot.held.save.record));
  const record = useMemo(() => ('problem' in replay ? undefined : replay.record), [replay]);
  const menu = useGameMenu(
    () => slot.held.save.record,
    <Link to={`save=${id}`} className="button">
      <Icon name="play" /> {t('Result')}
    </Link>,
  );
  if (isDeleted) return <Deleted slot={slot} />;
  if ('problem' in replay) return <Unopened save={replay} />;
  if (!entry.Review || replay.state.request) {
    const cause = entry.Review
      ? t('The game is not over yet.')
      : t('{title} has no review.', { title: t(entry.title) });
    return (
      <DeadEnd title={t('This game cannot be reviewed')} cause={cause}>
        <Link to={`save=${id}`} className="button primary">
          {t('Go to the game')}
        </Link>
      </DeadEnd>
    );
  }
  const ownSeat = seat !== undefined && record!.seats?.[seat] ? seat : undefined;
  return (
    <Stage title={t('{title} review', { title: t(entry.title) })}>
      <LanguageProvider translations={entry.translations}>
        <entry.Review key={followed} record={record!} seat={ownSeat} menu={menu.button} />
      </LanguageProvider>
      {menu.dialog}
    </Stage>
  );
}

/** The page for `?review=ID`. */
export async function reviewPage(query: URLSearchParams, { saves, catalog }: Services): Promise<ReactNode> {
  const slot = await saves.open(query.get('review')!);
  if ('problem' in slot) return <Unopened save={slot} />;
  const entry = await catalog.load(slot.held.save.record.game);
  return (
    <GameLanguage entry={entry} page={MENU_TRANSLATIONS}>
      <ReviewPage entry={entry} slot={slot} seat={numberIn(query, 'seat')} />
    </GameLanguage>
  );
}
