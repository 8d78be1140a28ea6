import type { Replay } from '@turnsmith/core';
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

  const position = `Move ${moveCount} of ${replay.length}`;
  return (
    <section className="replay-bar" aria-label="Replay">
      <div className="replay-steps">
        <IconButton icon="first" label="First position" off={atStart} onClick={() => seek(0)} />
        <IconButton icon="previous" label="Previous move" off={atStart} onClick={() => step(-1)} />
        <IconButton
          icon={isPlaying ? 'pause' : 'play'}
          label={isPlaying ? 'Pause' : 'Play'}
          onClick={togglePlay}
        />
        <IconButton icon="next" label="Next move" off={atEnd} onClick={() => step(1)} />
        <IconButton icon="last" label="Last position" off={atEnd} onClick={() => seek(replay.length)} />
      </div>
      <input
        type="range"
        aria-label="Position"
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
          onPlayOn ? 'Starts a new game at this position' : 'The game is over here. Go back a move or more.'
        }
        onClick={onPlayOn}
      >
        Play from here
      </button>
    </section>
  );
}
