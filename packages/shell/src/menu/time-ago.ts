import type { Translate } from '@turnsmith/core';
import { useEffect, useState } from 'react';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** The time, often enough for `timeAgo`. */
export function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE / 6);
    return () => clearInterval(timer);
  }, []);
  return now;
}

export function timeAgo(time: number, now: number, t: Translate): string {
  const age = now - time;
  if (age < MINUTE) return t('just now');
  if (age >= 7 * DAY) return new Date(time).toLocaleDateString(t.language, { dateStyle: 'medium' });
  const [unit, length] =
    age < HOUR
      ? (['minute', MINUTE] as const)
      : age < DAY
        ? (['hour', HOUR] as const)
        : (['day', DAY] as const);
  return new Intl.RelativeTimeFormat(t.language).format(-Math.floor(age / length), unit);
}
