import { FINISHING_TOUCHES } from '@turnsmith/inlay';
import { ActionButton, useTranslate } from '@turnsmith/react';
import { Tool } from '@turnsmith/table';
import type { MouseEvent, ReactNode } from 'react';
import { INLAY_ICONS } from '../art/icons.js';
import type { Placing } from '../hand/use-placing.js';
import { useController, useCreator, useDraft, useManager } from '../hooks.js';
import { flag } from '../table/spots.js';

/** Master and Pass, or Finish. None of them drops a drafted piece. */
export function TurnTools({ placing }: { readonly placing: Placing }): ReactNode {
  const t = useTranslate();
  const manager = useManager();
  const { actionMode } = useController();
  const pass = useCreator('pass');
  const master = useCreator('master');
  const [place, drafted] = [useCreator('place'), useDraft('place')];
  useCreator('endFinishingTouches');

  // These run before the button's own press, which they replace when the action is free to open.
  const opening =
    (type: 'pass' | 'master' | 'endFinishingTouches', open: () => void) => (event: MouseEvent) => {
      const button = manager.actionZones.state.buttons.find((candidate) => candidate.type === type)!;
      if (!button.enabled || button.pressed) return;
      event.preventDefault();
      open();
    };
  // With pieces drafted, Pass and Finish come after them in one plan, and a second press takes that back.
  const afterDrafted = (): void => {
    const { placements } = placing;
    if (!place.isOpen) {
      manager.discard();
      placements.forEach(place.modify);
    }
    place.modify({ useMaster: drafted?.useMaster ?? true, endsTurn: !drafted?.endsTurn });
  };
  const hasDrafted = placing.placements.length > 0;
  const passRest = opening('pass', hasDrafted ? afterDrafted : () => pass.modify({ rest: true }));
  const finish = hasDrafted ? opening('endFinishingTouches', afterDrafted) : undefined;
  const masterWithDrafted = opening('master', () => {
    if (hasDrafted) manager.discard();
    manager.requestAction('master');
    placing.placements.forEach(master.modify);
  });

  if (actionMode === FINISHING_TOUCHES) {
    return (
      <Tool
        as={ActionButton}
        action="endFinishingTouches"
        className="inlay-end-turn"
        icon={INLAY_ICONS.finish}
        keys="P"
        tip={t('End your finishing touches')}
        data-press-once
        data-due=""
        data-follows={flag(Boolean(drafted?.endsTurn))}
        onClick={finish}
      >
        {t('Finish')}
      </Tool>
    );
  }
  return (
    <>
      <Tool
        as={ActionButton}
        action="master"
        icon={INLAY_ICONS.master}
        keys="M"
        tip={t('One piece on each puzzle, for one action')}
        data-press-once
        onClick={masterWithDrafted}
      >
        {t('Master')}
      </Tool>
      <Tool
        as={ActionButton}
        action="pass"
        className="inlay-end-turn"
        icon={INLAY_ICONS.pass}
        keys="P"
        tip={t('Pass the rest of your turn')}
        data-press-once
        data-follows={flag(Boolean(drafted?.endsTurn))}
        onClick={passRest}
      >
        {t('Pass')}
      </Tool>
    </>
  );
}
