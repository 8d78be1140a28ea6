import { messageOf, phraseOf, type Translate } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import { useMemo, type ReactNode } from 'react';
import { randomSeed } from '../games/choices.js';
import { idOf, type GameEntry, type NewGame } from '../games/game-entry.js';
import { GameLanguage } from '../games/game-language.js';
import { progressOfNewGame } from '../games/progress.js';
import { seatCounts } from '../games/seats.js';
import { useStartGame } from '../games/use-start-game.js';
import { MENU_TRANSLATIONS } from '../menu/translations.js';
import { Page } from '../ui/page.js';
import { Problem } from '../ui/problem.js';
import { Segments } from '../ui/segments.js';
import { Toggle } from '../ui/toggle.js';
import { OptionFields } from './option-fields.js';
import { OwnPanel } from './own-panel.js';
import { SeatFields } from './seat-fields.js';
import { gameOf, readForm, type SetupForm } from './setup-form.js';
import { useRememberedForm } from './use-remembered-form.js';

export function problemWith(entry: GameEntry, form: SetupForm, t: Translate): string | null {
  try {
    progressOfNewGame(entry, gameOf(entry, form, 0));
    return null;
  } catch (error) {
    // The rules know an option by its name, and the player by its label.
    const [, name = ''] = /^The option "(\w+)"/.exec(messageOf(error)) ?? [];
    const option = entry.options?.[name];
    const problem = t(phraseOf(error));
    if (!option) return problem;
    return problem.replace(new RegExp(`^The option "${name}"|(?<=["„«])${name}(?=["“»])`), () =>
      t(option.label),
    );
  }
}

interface SetupScreenProps {
  readonly entry: GameEntry;
  readonly onStart: (game: NewGame, extra: unknown) => void;
}

/** The form that an entry describes. It is remembered as it was left. */
export function SetupScreen({ entry, onStart }: SetupScreenProps): ReactNode {
  const t = useTranslate();
  const [form, change] = useRememberedForm(`setup:${idOf(entry)}`, (stored) => readForm(entry, stored));
  const problem = useMemo(() => problemWith(entry, form, t), [entry, form, t]);
  const counts = seatCounts(entry);

  return (
    <div className="setup">
      {/* No form element: Enter at the end of a name must not start the game. */}
      <div className="panel stack setup-form">
        {counts.length > 1 && (
          <Segments<string>
            legend={t('Players')}
            options={Object.fromEntries(
              counts.map((count) => [count, count === 1 ? t('Solo') : String(count)]),
            )}
            value={String(form.players)}
            onChange={(players) => change({ players: Number(players) })}
          />
        )}
        <SeatFields entry={entry} form={form} onChange={(seats) => change({ seats })} />
        {form.players > 1 && (
          <Toggle
            label={t('Random order')}
            checked={form.randomOrder}
            onChange={(randomOrder) => change({ randomOrder })}
          />
        )}
        <OptionFields entry={entry} form={form} onChange={(options) => change({ options })} />
        <Problem text={problem} id="setup-problem" />
        <button
          type="button"
          className="button primary"
          aria-disabled={problem !== null}
          aria-describedby={problem ? 'setup-problem' : undefined}
          onClick={() => problem ?? onStart(gameOf(entry, form, randomSeed()), form.extra)}
        >
          {t('Start the game')}
        </button>
      </div>
      <OwnPanel entry={entry} value={form.extra} onChange={(extra) => change({ extra })} />
    </div>
  );
}

function SetupPage({ entry }: { readonly entry: GameEntry }): ReactNode {
  const t = useTranslate();
  const startGame = useStartGame();
  return (
    <Page title={t('Set up a game of {title}', { title: t(entry.title) })}>
      <SetupScreen entry={entry} onStart={(game, extra) => startGame(entry, game, extra)} />
    </Page>
  );
}

export function setupPage(entry: GameEntry): ReactNode {
  return (
    <GameLanguage entry={entry} page={MENU_TRANSLATIONS}>
      <SetupPage entry={entry} />
    </GameLanguage>
  );
}
