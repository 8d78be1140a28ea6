import { ONLOOKER } from '@turnsmith/core';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useEarlyInput } from '../controls/use-early-input.js';
import { PlanningContext } from '../controls/use-walking.js';
import { useFeed, useManager } from '../hooks.js';
import type { DelveTableProps } from './props.js';
import { Zones } from './zones.js';

type TabletopProps = Omit<DelveTableProps, 'session' | 'manager' | 'reword'> & {
  readonly readOnly?: boolean;
};

/** What the zones share, below a `TurnsmithProvider`. */
export function Tabletop(props: TabletopProps): ReactNode {
  const { defaultPlanFirst = false, onPlanFirstChange } = props;
  const { isLive, seat } = useFeed();
  const readOnly = Boolean(props.readOnly) || !isLive || seat === ONLOOKER;
  const manager = useManager();
  const [refusal, refuse] = useState<string | null>(null);
  useEffect(() => {
    const subscription = manager.state$.subscribe(() => refuse(null));
    return () => subscription.unsubscribe();
  }, [manager]);
  const [isOn, setOn] = useState(defaultPlanFirst);
  const keep = useEarlyInput();
  const planning = useMemo(() => {
    const toggle = (): void => {
      setOn(!isOn);
      onPlanFirstChange?.(!isOn);
    };
    return { isOn, toggle, refusal, refuse, keep };
  }, [isOn, refusal, keep, onPlanFirstChange]);
  return (
    <PlanningContext value={planning}>
      <Zones {...props} readOnly={readOnly} />
    </PlanningContext>
  );
}
