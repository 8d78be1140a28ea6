import { ONLOOKER } from '@turnsmith/core';
import { usePressGuard } from '@turnsmith/react';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useEarlyInput } from '../controls/use-early-input.js';
import { PlanningContext } from '../controls/use-walking.js';
import { useFeed, useManager } from '../hooks.js';
import type { DelveTableProps } from './props.js';
import { Zones } from './zones.js';

type TabletopProps = Omit<DelveTableProps, 'session' | 'manager' | 'reword'> & {
  readonly readOnly?: boolean;
};

/** The table's root element, below a `TurnsmithProvider`. */
export function Tabletop(props: TabletopProps): ReactNode {
  const { theme = 'auto', animationSpeed = 'normal', label = 'Delve table', className } = props;
  const { defaultPlanFirst = false, onPlanFirstChange } = props;
  const { isLive, seat } = useFeed();
  const readOnly = Boolean(props.readOnly) || !isLive || seat === ONLOOKER;
  const manager = useManager();
  const [refusal, refuse] = useState<string | null>(null);
  useEffect(() => {
    const subscription = manager.state$.subscribe(() => refuse(null));
    return () => subscription.unsubscribe();
  }, [manager]);
  const root = useRef<HTMLElement>(null);
  usePressGuard(root);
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
      <section
        ref={root}
        tabIndex={-1}
        className={className ? `delve ${className}` : 'delve'}
        data-theme={theme}
        data-speed={animationSpeed}
        aria-label={label}
      >
        <Zones root={root} readOnly={readOnly} controls={props.controls} waysOn={props.waysOn} />
        {props.children}
      </section>
    </PlanningContext>
  );
}
