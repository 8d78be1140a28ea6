import type { Replay } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import { useEffectEvent, useLayoutEffect, type ReactNode } from 'react';
import { IconButton } from '../ui/icon-button.js';
import { useAutoplay } from './use-autoplay.js';

interface ReplayBarProps {
  readonly replay: Replay;
  readonly moveCount: number;
  /** Absent where the game is over. */
  readonly onPlayOn: (() => void) | undefined;
}

function hasOwnUseFor({ target, key, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (altKey || ctrlKey || metaKey) return true;
  const owners = key === ' ' ? 'dialog, button, a, summary' : 'dialog, input';
  return (target as Element).closest(owners) !== null;
}

export function ReplayBar({ replay, moveCount, onPlayOn }: ReplayBarProps): ReactNode {
  const t = useTranslate();
  const [isPlaying, setPlaying] = useAutoplay(replay);
  const [atStart, atEnd] = [moveCount === 0, moveCount === replay.length];
  const seek = (target: number): void => {
    setPlaying(false);
    replay.seek(target);
  };
  const step = (by: number): void => seek(replay.state.moveCount + by);
  const togglePlay = (): void => {
    if (atEnd) replay.seek(0);
    setPlaying(!isPlaying);
  };

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const keys: Record<string, () => void> = {
      ArrowLeft: () => step(-1),
      ArrowRight: () => step(1),
      Home: () => seek(0),
      End: () => seek(replay.length),
      ' ': togglePlay,
    };
    const act = keys[event.key];
    if (!act || hasOwnUseFor(event)) return;
    event.preventDefault();
    event.stopPropagation();
    act();
  });
  useLayoutEffect(() => {
    // In the capture phase, because the table has uses of its own for the arrows.
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener, true);
    return () => removeEventListener('keydown', listener, true);
  }, []);

  const position = t('Move {number} of {count}', { number: moveCount, count: replay.length });
  return (
    <section className="replay-bar" aria-label={t('Replay')}>
      <div className="replay-steps" dir="ltr">
        <IconButton icon="first" label={t('First position')} off={atStart} onClick={() => seek(0)} />
        <IconButton icon="previous" label={t('Previous move')} off={atStart} onClick={() => step(-1)} />
        <IconButton
          icon={isPlaying ? 'pause' : 'play'}
          label={isPlaying ? t('Pause') : t('Play')}
          onClick={togglePlay}
        />
        <IconButton icon="next" label={t('Next move')} off={atEnd} onClick={() => step(1)} />
        <IconButton icon="last" label={t('Last position')} off={atEnd} onClick={() => seek(replay.length)} />
      </div>
      <input
        type="range"
        dir="ltr"
        aria-label={t('Position')}
        aria-valuetext={position}
        min={0}
        max={replay.length}
        value={moveCount}
        onChange={(event) => seek(event.target.valueAsNumber)}
      />
      <p aria-live={isPlaying ? 'off' : 'polite'}>{position}</p>
      <button
        type="button"
        className="button"
        aria-disabled={!onPlayOn}
        title={
          onPlayOn
            ? t('Starts a new game at this position')
            : t('The game is over here. Go back a move or more.')
        }
        onClick={onPlayOn}
      >
        {t('Play from here')}
      </button>
    </section>
  );
}
