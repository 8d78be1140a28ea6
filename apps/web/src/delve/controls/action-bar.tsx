import type { Direction } from '@turnsmith/delve';
import { ConfirmButton, UndoButton } from '@turnsmith/react';
import { useContext, type ComponentProps, type ReactNode } from 'react';
import { Glyph, type GlyphName } from '../art/icons.js';
import { useActionState, useController, useManager, useView } from '../hooks.js';
import { Prompt } from './prompt.js';
import { PlanningContext, useWalking } from './use-walking.js';

interface ToolProps extends ComponentProps<'button'> {
  readonly glyph: GlyphName;
  readonly shortcut: string;
  readonly children: string;
}

function Tool({ glyph, shortcut, children, ...props }: ToolProps): ReactNode {
  return (
    <button
      type="button"
      className="button delve-tool"
      data-tool={glyph}
      title={`${children} (${shortcut})`}
      {...props}
    >
      <Glyph name={glyph} />
      <span>{children}</span>
    </button>
  );
}

const DIRECTIONS: readonly Direction[] = ['west', 'north', 'south', 'east'];

/** Every move as a button, with Confirm and the reason why it is off. */
export function ActionBar(): ReactNode {
  const manager = useManager();
  const walking = useWalking();
  const planning = useContext(PlanningContext);
  const { actionMode } = useController();
  const canStepBack = useActionState((state) => state.canStepBack);
  const isOver = useView(({ status }) => status !== 'playing');
  const off = { 'aria-disabled': isOver || actionMode === 'RewardSelection' };

  return (
    <section className="delve-bar" aria-label="Actions">
      <Prompt />
      <div className="delve-pad" role="group" aria-label="Steps">
        {DIRECTIONS.map((direction) => (
          <button
            key={direction}
            type="button"
            className="button delve-tool"
            data-tool={direction}
            aria-label={`Step ${direction}`}
            onClick={() => walking.step({ type: 'step', direction })}
            {...off}
          >
            <Glyph name={direction} />
          </button>
        ))}
      </div>
      <div className="delve-tools">
        <Tool glyph="explore" shortcut="X" onClick={walking.explore} {...off}>
          Explore
        </Tool>
        <Tool glyph="wait" shortcut="Space" onClick={() => walking.step({ type: 'wait' })} {...off}>
          Wait
        </Tool>
        <Tool glyph="endTurn" shortcut="E" onClick={walking.endTurn} {...off}>
          End turn
        </Tool>
        <Tool
          glyph="plan"
          shortcut="P"
          aria-pressed={planning.isOn}
          aria-disabled={isOver}
          onClick={planning.toggle}
        >
          Plan
        </Tool>
        <Tool
          glyph="back"
          shortcut="Backspace"
          aria-disabled={!canStepBack}
          onClick={() => manager.stepBack()}
        >
          Erase
        </Tool>
        <UndoButton className="button delve-tool" title="Undo (Z)">
          <Glyph name="undo" />
          <span>Undo</span>
        </UndoButton>
      </div>
      <ConfirmButton className="button primary delve-confirm" title="Confirm (Enter)" showReason={false} />
    </section>
  );
}
