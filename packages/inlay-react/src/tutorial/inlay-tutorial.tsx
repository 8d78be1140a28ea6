import { LanguageProvider, TurnsmithProvider, useGame, useTranslate } from '@turnsmith/react';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { useView } from '../hooks.js';
import { InlayTable } from '../table/inlay-table.js';
import type { AnimationSpeed, InlayTableOptions, InlayTableProps } from '../table/props.js';
import { INLAY_TRANSLATIONS, TUTORIAL_TRANSLATIONS } from '../translations.js';
import { Coach } from './coach.js';
import { tutorialConstructors, tutorialGame } from './tutorial-game.js';

/** Props of `InlayTutorial`. */
export interface InlayTutorialProps extends Pick<
  InlayTableOptions,
  'theme' | 'animationSpeed' | 'sound' | 'onSoundChange' | 'controls'
> {
  /** With it, the tutorial ends with a button that offers a real game. */
  readonly onPlay?: () => void;
  /** What `onProgress` last gave, to carry on from there. Read once. Any other text starts the tutorial afresh. */
  readonly progress?: string | null;
  /** Called after each move with a text to store, and with `null` once the tutorial is done. */
  readonly onProgress?: (progress: string | null) => void;
}

/** The coach names pieces, which are in the table's catalog. */
const TRANSLATIONS = [TUTORIAL_TRANSLATIONS, INLAY_TRANSLATIONS];

/** Milliseconds before each of the rival's moves. */
const RIVAL_PACE: Readonly<Record<AnimationSpeed, number>> = { slow: 1600, normal: 1000, fast: 500, off: 0 };

function LessonTable(props: InlayTableProps): ReactNode {
  // The first reward is chosen by hand, which leaves time to read about it.
  const autoReward = useView(({ round }) => round > 1);
  return <InlayTable {...props} autoReward={autoReward} />;
}

function Tutorial({ onPlay, progress, onProgress, ...options }: InlayTutorialProps): ReactNode {
  const t = useTranslate();
  const { theme = 'auto', animationSpeed = 'normal' } = options;
  const stage = useRef<HTMLDivElement>(null);
  const pace = useRef(0);
  useEffect(() => {
    pace.current = RIVAL_PACE[animationSpeed];
  }, [animationSpeed]);
  const game = useGame(tutorialConstructors(), () =>
    tutorialGame(() => new Promise((resolve) => setTimeout(resolve, pace.current)), progress),
  );
  const { session } = game;
  const report = useEffectEvent(() =>
    onProgress?.(session.state.outcome ? null : JSON.stringify(session.record.moves)),
  );
  useEffect(() => {
    const subscription = session.state$.subscribe(() => report());
    return () => subscription.unsubscribe();
  }, [session]);

  return (
    <TurnsmithProvider {...game}>
      <div ref={stage} className="inlay inlay-tutorial" data-theme={theme}>
        <Coach stage={stage}>
          {onPlay && (
            <button type="button" className="tk-button" data-primary="" onClick={() => onPlay()}>
              {t('Play a game')}
            </button>
          )}
        </Coach>
        <LessonTable {...options} {...game} />
      </div>
    </TurnsmithProvider>
  );
}

/**
 * Teaches Inlay in a guided game of three rounds. It fills its container, and needs the table's stylesheet.
 * @example
 * <InlayTutorial onPlay={() => setScreen('game')} />
 */
export function InlayTutorial(props: InlayTutorialProps): ReactNode {
  return (
    <LanguageProvider translations={TRANSLATIONS}>
      <Tutorial {...props} />
    </LanguageProvider>
  );
}
