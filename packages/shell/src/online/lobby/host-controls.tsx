import type { RemoteSession } from '@turnsmith/client';
import type { Translate } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { fits, isFor } from '../../games/choices.js';
import type { GameEntry } from '../../games/game-entry.js';
import { useNow } from '../../menu/time-ago.js';
import { Problem } from '../../ui/problem.js';
import { Toggle } from '../../ui/toggle.js';
import { useLinkedAttempt } from '../use-attempt.js';
import { useRemote } from '../use-remote.js';
import { LIST_TABLE, LISTING_MEANS } from '../wording.js';

function describeListing(listedUntil: number | undefined, isListed: boolean, t: Translate): string {
  if (listedUntil === undefined) return t(LISTING_MEANS);
  if (!isListed) return t('The listing has run out. You can list the table again.');
  const until = new Date(listedUntil).toLocaleString(t.language, {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });
  return t('Anyone on this server can find it until {until}.', { until });
}

export function ListingToggle({ session }: { readonly session: RemoteSession }): ReactNode {
  const t = useTranslate();
  const { listedUntil } = useRemote(session, 'info');
  const { problem, start } = useLinkedAttempt(session);
  const isListed = useNow() < (listedUntil ?? 0);
  return (
    <>
      <Toggle
        label={t(LIST_TABLE)}
        detail={describeListing(listedUntil, isListed, t)}
        checked={isListed}
        onChange={(isWanted) => start(() => session.setListed(isWanted))}
      />
      <Problem text={problem} />
    </>
  );
}

interface StartNowProps {
  readonly entry: GameEntry;
  readonly session: RemoteSession;
}

function StartButton({
  session,
  count,
}: {
  readonly session: RemoteSession;
  readonly count: number;
}): ReactNode {
  const t = useTranslate();
  const { isBusy, problem, start } = useLinkedAttempt(session);
  return (
    <>
      <button
        type="button"
        className="button"
        aria-disabled={isBusy}
        onClick={() => start(() => session.startNow())}
      >
        {t('Start with {count, plural, one {# player} other {# players}}', { count })}
      </button>
      <Problem text={problem} />
    </>
  );
}

/** Offers to start with those who are seated, if they are enough. */
export function StartNow({ entry, session }: StartNowProps): ReactNode {
  const t = useTranslate();
  const { seats, choices = {} } = useRemote(session, 'info');
  const count = seats.filter((who) => who && !who.invited).length;
  if (count < Math.max(2, entry.players.min)) return null;
  const [, needsMore] =
    Object.entries(entry.options ?? {}).find(
      ([name, option]) =>
        !isFor(option, count) && fits(option, choices[name]) && choices[name] !== option.default,
    ) ?? [];
  if (needsMore) {
    return (
      <p className="soft">
        {t('You cannot start with {count} players, because of “{option}”.', {
          count,
          option: t(needsMore.label),
        })}
      </p>
    );
  }
  // A refusal is about one number of players, and goes with it.
  return <StartButton key={count} {...{ session, count }} />;
}
