import { useTranslate } from '@turnsmith/react';
import type { Direction } from '@turnsmith/delve';
import { Icon, ICONS, Tool } from '@turnsmith/table';
import { useContext, type ReactNode } from 'react';
import { GLYPHS } from '../art/icons.js';
import { useActionState, useController, useHistory, useManager, useView } from '../hooks.js';
import { DIRECTION_NAMES } from '../wording.js';
import { Advice } from './prompt.js';
import { NOTHING_TO_ERASE, PlanningContext, TREASURE_FIRST, useWalking } from './use-walking.js';

const DIRECTIONS: readonly Direction[] = ['west', 'north', 'south', 'east'];

interface ActionBarProps {
  /** Called after a click or a tap on a tool, which must not keep the focus: Enter means Confirm. */
  readonly onPointed: () => void;
  /** The main button. */
  readonly children: ReactNode;
}

/** Every move as a button, under the advice. */
export function ActionBar({ onPointed, children }: ActionBarProps): ReactNode {
  const t = useTranslate();
  const manager = useManager();
  const walking = useWalking();
  const planning = useContext(PlanningContext);
  const { actionMode } = useController();
  const canStepBack = useActionState((state) => state.canStepBack);
  // With no path on the map there is nothing to erase, so Restore takes that button's place.
  const canRestore = useActionState(({ actionType, displaced }) => !actionType && displaced !== undefined);
  const isOver = useView(({ status }) => status !== 'playing');
  const undo = useHistory('undo');
  const whyOver = isOver ? t('The game is over.') : null;
  const whyStill = whyOver ?? (actionMode === 'RewardSelection' ? t(TREASURE_FIRST) : null);

  return (
    <section
      className="delve-bar"
      aria-label={t('Actions')}
      onClick={({ detail }) => detail > 0 && !isOver && onPointed()}
    >
      <Advice />
      <div className="delve-pad" dir="ltr" role="group" aria-label={t('Steps')}>
        {DIRECTIONS.map((direction) => (
          <button
            key={direction}
            type="button"
            className="tk-button"
            data-tool={direction}
            aria-label={t('Step {direction}', { direction: t(DIRECTION_NAMES[direction]) })}
            onClick={() => walking.step({ type: 'step', direction })}
            aria-disabled={whyStill !== null}
            title={whyStill ?? undefined}
          >
            <Icon path={GLYPHS[direction]} />
          </button>
        ))}
      </div>
      <div className="delve-tools">
        <Tool
          className="tk-button"
          icon={GLYPHS.explore}
          data-press-once
          tip={t('Walk to the nearest key, chest you can open, or darkness')}
          keys="X"
          onClick={walking.explore}
          reason={whyStill}
        >
          {t('Explore')}
        </Tool>
        <Tool
          className="tk-button"
          icon={GLYPHS.wait}
          tip={t('Spend one step standing still')}
          keys="Space"
          onClick={() => walking.step({ type: 'wait' })}
          reason={whyStill}
        >
          {t('Wait a step')}
        </Tool>
        <Tool
          className="tk-button"
          icon={GLYPHS.endTurn}
          data-press-once
          tip={t('Give up your remaining steps and let the monsters move')}
          keys="E"
          onClick={walking.endTurn}
          reason={whyStill}
        >
          {t('End turn')}
        </Tool>
        <Tool
          className="tk-button"
          icon={GLYPHS.plan}
          tip={t('Preview and confirm every path, even with no monster in sight')}
          keys="P"
          aria-pressed={planning.isOn}
          reason={whyOver}
          onClick={planning.toggle}
        >
          {t('Plan first')}
        </Tool>
        {canRestore ? (
          <Tool
            className="tk-button"
            icon={GLYPHS.restore}
            data-press-once
            tip={t('Bring back the path that you drew last')}
            keys="B"
            onClick={() => manager.restoreDraft()}
          >
            {t('Restore')}
          </Tool>
        ) : (
          <Tool
            className="tk-button"
            icon={GLYPHS.back}
            tip={t('Erase the last step of your path')}
            keys="Backspace"
            reason={canStepBack ? null : t(NOTHING_TO_ERASE)}
            onClick={() => manager.stepBack()}
          >
            {t('Erase')}
          </Tool>
        )}
        <Tool className="tk-button" icon={ICONS.undo} keys="Z U" reason={undo.reason} onClick={undo.press}>
          {t('Undo')}
        </Tool>
      </div>
      {children}
    </section>
  );
}
