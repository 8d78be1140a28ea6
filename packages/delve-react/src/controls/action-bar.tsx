import type { Direction } from '@turnsmith/delve';
import { UndoButton } from '@turnsmith/react';
import { useContext, type ComponentProps, type ReactNode } from 'react';
import { Glyph, type GlyphName } from '../art/icons.js';
import { useActionState, useController, useManager, useView } from '../hooks.js';
import { Prompt } from './prompt.js';
import { PlanningContext, useWalking } from './use-walking.js';

interface ToolProps extends ComponentProps<'button'> {
  readonly glyph: GlyphName;
  readonly hint: string;
  readonly shortcut: string;
  readonly children: string;
}

function Tool({ glyph, hint, shortcut, children, ...props }: ToolProps): ReactNode {
  return (
    <button
      type="button"
      className="delve-button delve-tool"
      data-tool={glyph}
      title={`${hint} (${shortcut})`}
      {...props}
    >
      <Glyph name={glyph} />
      <span>{children}</span>
    </button>
  );
}

const DIRECTIONS: readonly Direction[] = ['west', 'north', 'south', 'east'];

interface ActionBarProps {
  /** Called after a click or a tap on a tool, which must not keep the focus: Enter means Confirm. */
  readonly onPointed: () => void;
  /** The main button. */
  readonly children: ReactNode;
}

/** Every move as a button, under the advice. */
export function ActionBar({ onPointed, children }: ActionBarProps): ReactNode {
  const manager = useManager();
  const walking = useWalking();
  const planning = useContext(PlanningContext);
  const { actionMode } = useController();
  const canStepBack = useActionState((state) => state.canStepBack);
  // With no path on the map there is nothing to erase, so Restore takes that button's place.
  const canRestore = useActionState(({ actionType, displaced }) => !actionType && displaced !== undefined);
  const isOver = useView(({ status }) => status !== 'playing');
  const off = { 'aria-disabled': isOver || actionMode === 'RewardSelection' };

  return (
    <section
      className="delve-bar"
      aria-label="Actions"
      onClick={({ detail }) => detail > 0 && !isOver && onPointed()}
    >
      <Prompt />
      <div className="delve-pad" role="group" aria-label="Steps">
        {DIRECTIONS.map((direction) => (
          <button
            key={direction}
            type="button"
            className="delve-button delve-tool"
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
        <Tool
          glyph="explore"
          data-press-once
          hint="Walk to the nearest key, chest you can open, or darkness"
          shortcut="X"
          onClick={walking.explore}
          {...off}
        >
          Explore
        </Tool>
        <Tool
          glyph="wait"
          hint="Spend one step standing still"
          shortcut="Space"
          onClick={() => walking.step({ type: 'wait' })}
          {...off}
        >
          Wait a step
        </Tool>
        <Tool
          glyph="endTurn"
          data-press-once
          hint="Give up your remaining steps and let the monsters move"
          shortcut="E"
          onClick={walking.endTurn}
          {...off}
        >
          End turn
        </Tool>
        <Tool
          glyph="plan"
          hint="Preview and confirm every path, even with no monster in sight"
          shortcut="P"
          aria-pressed={planning.isOn}
          aria-disabled={isOver}
          onClick={planning.toggle}
        >
          Plan first
        </Tool>
        {canRestore ? (
          <Tool
            glyph="restore"
            data-press-once
            hint="Bring back the path that you drew last"
            shortcut="B"
            onClick={() => manager.restoreDraft()}
          >
            Restore
          </Tool>
        ) : (
          <Tool
            glyph="back"
            hint="Erase the last step of your path"
            shortcut="Backspace"
            aria-disabled={!canStepBack}
            onClick={() => manager.stepBack()}
          >
            Erase
          </Tool>
        )}
        <UndoButton className="delve-button delve-tool" title="Undo (Z or U)">
          <Glyph name="undo" />
          <span>Undo</span>
        </UndoButton>
      </div>
      {children}
    </section>
  );
}
