import { useTranslate } from 'turnsmith/react';
import { phrase } from 'turnsmith';
import {
  delve,
  delveActionConstructors,
  generateDungeon,
  type DelveActionConstructors,
} from 'turnsmith/delve';
import { DelveTable } from 'turnsmith/delve/react';
import 'turnsmith/delve/react/style.css';
import type { ReactNode } from 'react';
import { defineEntry, useRemembered, useSettings, type GameEntry, type TableProps } from 'turnsmith/shell';
import { DELVE_COVER } from './cover.js';
import { readLabLink } from './lab/lab-options.js';
import { TRANSLATIONS } from './translations.js';

/** A journey goes at this many milliseconds a step, so that it can be followed and stopped. */
const STEP_TIME = 95;

function Table({
  session,
  manager,
  isReplay,
  menu,
  ...ways
}: TableProps<DelveActionConstructors>): ReactNode {
  const t = useTranslate();
  const { theme, speed } = useSettings();
  const [planFirst, setPlanFirst] = useRemembered('delve:plan-first', (stored) => stored === true);
  return (
    <DelveTable
      session={session}
      manager={isReplay ? undefined : manager}
      theme={theme === 'system' ? 'auto' : theme}
      animationSpeed={speed === 'instant' ? 'off' : speed}
      controls={menu}
      defaultPlanFirst={planFirst}
      onPlanFirstChange={setPlanFirst}
      waysOn={[
        { label: t('New dungeon'), onPress: ways.onRematch },
        ...(ways.onRestart ? [{ label: t('This one again'), onPress: ways.onRestart }] : []),
        { label: t('Watch replay'), onPress: ways.onWatchReplay },
        { label: t('Main menu'), onPress: ways.onExit },
      ]}
    />
  );
}

export const entry: GameEntry = defineEntry({
  ...DELVE_COVER,
  game: delve,
  constructors: delveActionConstructors,
  Table,
  translations: TRANSLATIONS,
  players: { min: 1, max: 1 },
  options: {
    lives: { label: 'Lives', default: 3 },
    solidChests: { label: 'Solid chests', detail: 'A chest is opened from beside it.', default: false },
  },
  setupOf({ seed, options, extra: labLink }) {
    if (typeof labLink !== 'string') return { seed, ...options };
    return {
      seed,
      ...options,
      map: generateDungeon({ ...readLabLink(new URLSearchParams(labLink)), seed }).rows,
    };
  },
  pauseAfterMove: ({ plan }) => (plan?.remaining.some(({ type }) => type === 'step') ? STEP_TIME : 0),
  summarize(session) {
    const { status, turn, hero } = session.view(0);
    const values = { turn: turn + 1, lives: hero.lives, points: session.standing.scores[0]! };
    if (status === 'playing')
      return phrase('Turn {turn}, {lives, plural, one {# life} other {# lives}}', values);
    return phrase(
      status === 'won' ? 'Escaped with {points} points' : 'Fell in turn {turn} with {points} points',
      values,
    );
  },
});
