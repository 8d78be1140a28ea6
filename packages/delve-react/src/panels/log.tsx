import { useTranslate } from '@turnsmith/react';
import { ONLOOKER, type Translate } from '@turnsmith/core';
import { phraseOfDelveEvent, type DelveEvent } from '@turnsmith/delve';
import { MoveLog } from '@turnsmith/table';
import { useState, type ReactNode } from 'react';
import { useFeed, useLog, useMoveEvents, usePosition } from '../hooks.js';

const SHOWN = 200;

interface Line {
  readonly type: DelveEvent['type'];
  readonly text: string;
}

function linesOf(t: Translate, events: readonly DelveEvent[], seat: number): Line[] {
  return events.flatMap((event) => {
    const line = phraseOfDelveEvent(event, seat === ONLOOKER);
    return line ? [{ type: event.type, text: t(line) }] : [];
  });
}

/** What has happened, newest first. `News` announces it, so this stays quiet. */
export function Log(): ReactNode {
  const t = useTranslate();
  const { seat } = useFeed();
  const lines: (Line & { turn: number; times: number; key: number })[] = [];
  for (const { events, turn } of useLog()) {
    for (const line of linesOf(t, events, seat)) {
      // Sightings are news for a moment, and so frequent that they would bury the rest.
      if (line.type === 'monsterSighted') continue;
      const last = lines.at(-1);
      if (last?.text === line.text) Object.assign(last, { turn, times: last.times + 1 });
      else lines.push({ ...line, turn, times: 1, key: lines.length });
    }
  }
  return (
    <section className="delve-log">
      <h2>{t('Log')}</h2>
      <MoveLog label={t('Log')} isNewestFirst>
        {lines
          .slice(-SHOWN)
          .reverse()
          .map(({ key, turn, type, text, times }) => (
            <p key={key} data-event={type}>
              <span>{turn + 1}</span> <span>{times > 1 ? `${text} ×${times}` : text}</span>
            </p>
          ))}
        <p>
          <span>1</span>{' '}
          <span>{t(seat === ONLOOKER ? 'The hero lights a torch.' : 'You light your torch.')}</span>
        </p>
      </MoveLog>
    </section>
  );
}

/** The latest news, over the map for a moment and in a live region. */
export function News(): ReactNode {
  const t = useTranslate();
  const { seat } = useFeed();
  const [news, setNews] = useState({ id: 0, text: '', isBad: false, index: -1 });
  const isUndone = usePosition(({ moveCount }) => moveCount <= news.index);
  useMoveEvents(({ events, index }) => {
    const lines = linesOf(t, events, seat);
    if (lines.length === 0) return;
    const text = [...new Set(lines.map((line) => line.text))].join(' ');
    setNews(({ id }) => ({ id: id + 1, text, index, isBad: lines.some(({ type }) => type === 'heroHit') }));
  });
  if (isUndone && news.text) setNews({ ...news, text: '' });
  return (
    <div className="delve-news" role="status" aria-label={t('News')}>
      {news.text && (
        <p key={news.id} data-bad={news.isBad}>
          {news.text}
        </p>
      )}
    </div>
  );
}
