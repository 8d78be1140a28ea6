// What tells one save from another, in its row and in the question before it is deleted.
import { nameOfSeat, type Replay, type Translate } from '@turnsmith/core';
import { useLanguage, useTranslate } from '@turnsmith/react';
import { useMemo, type ReactNode } from 'react';
import type { Catalog } from '../games/catalog.js';
import type { GameEntry } from '../games/game-entry.js';
import { openRecord, summaryOf } from '../games/progress.js';
import { rowOfNames, tidyName } from '../games/seats.js';
import { useEntries } from '../games/use-entries.js';
import { describeForfeits } from '../play/forfeits.js';
import type { ReadableSave, UnreadableSave } from '../saves/save-store.js';
import type { Save } from '../saves/save.js';
import { GameWords } from './game-words.js';
import { timeAgo } from './time-ago.js';

function namesIn(t: Translate, { record }: Save): string[] {
  return (record.seats ?? []).map((who, seat) => nameOfSeat(t, seat, { ...who, name: tidyName(who.name) }));
}

export function titleOfSave(t: Translate, catalog: Catalog, item: ReadableSave | UnreadableSave): string {
  if ('problem' in item) return t('A save that cannot be read');
  const { game, seats } = item.save.record;
  const title = t(catalog.titleOf(game));
  const names = rowOfNames(t, namesIn(t, item.save));
  const isAloneAndUnnamed = seats?.length === 1 && seats[0]!.name === 'You';
  return names && !isAloneAndUnnamed ? `${title} · ${names}` : title;
}

/** Words the summary of a save in any language. One without a phrase has its record played, once. */
function summarizerOf(save: Save, entry: GameEntry | undefined): (t: Translate) => string {
  const { summary, summaryPhrase, record } = save;
  let replay: Replay | undefined;
  return (t) => {
    if (!entry) return summary;
    try {
      if (!summaryPhrase) return summaryOf(entry, (replay ??= openRecord(entry, record)), t);
      const names = namesIn(t, save);
      const forfeits = describeForfeits(
        record.result ?? {},
        (seat) => names[seat] ?? nameOfSeat(t, seat, null),
        t,
      );
      return [t(summaryPhrase), ...forfeits].join(' · ');
    } catch {
      // What is wrong with the save is said when it is opened.
      return summary;
    }
  };
}

/** The stored summary is English. In another language it is left out until the game has come that can word it. */
function Summary({ save }: { readonly save: Save }): ReactNode {
  const { game } = save.record;
  const isEnglish = useLanguage().language === 'en';
  const entries = useEntries(isEnglish ? [] : [game]);
  const entry = entries.get(game);
  const summarize = useMemo(() => summarizerOf(save, entry), [save, entry]);
  if (!isEnglish && !entries.has(game)) return null;
  return <GameWords entry={entry}>{(t) => `${summarize(t)} · `}</GameWords>;
}

interface SaveDetailProps {
  readonly item: ReadableSave | UnreadableSave;
  readonly now: number;
}

export function SaveDetail({ item, now }: SaveDetailProps): ReactNode {
  const t = useTranslate();
  if ('problem' in item) return t(item.cause);
  const { record, savedAt, origin } = item.save;
  const count = record.moves.length;
  const moves =
    origin?.splitAt === undefined
      ? t('{count, plural, one {# move} other {# moves}}', { count })
      : t('{count, plural, one {# move} other {# moves}}, split off at move {number}', {
          count,
          number: origin.splitAt + 1,
        });
  return (
    <>
      <Summary save={item.save} />
      {`${moves} · ${timeAgo(savedAt, now, t)}`}
    </>
  );
}
