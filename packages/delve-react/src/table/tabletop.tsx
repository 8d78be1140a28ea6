import { useMemo, useState, type ReactNode } from 'react';
import { PlanningContext } from '../controls/use-walking.js';
import { useManager } from '../hooks.js';
import type { DelveTableProps } from './props.js';
import { Zones } from './zones.js';

type TabletopProps = Omit<DelveTableProps, 'session' | 'manager'> & { readonly readOnly?: boolean };

/** The table's root element, below a `TurnsmithProvider`. */
export function Tabletop(props: TabletopProps): ReactNode {
  const { theme = 'auto', animationSpeed = 'normal', label = 'Delve table', className } = props;
  const { defaultPlanFirst = false, onPlanFirstChange, readOnly = false } = props;
  const manager = useManager();
  const [isOn, setOn] = useState(defaultPlanFirst);
  const planning = useMemo(() => {
    const toggle = (): void => {
      manager.cancel();
      setOn(!isOn);
      onPlanFirstChange?.(!isOn);
    };
    return { isOn, toggle };
  }, [isOn, manager, onPlanFirstChange]);
  return (
    <PlanningContext value={planning}>
      <section
        className={className ? `delve ${className}` : 'delve'}
        data-theme={theme}
        data-speed={animationSpeed}
        aria-label={label}
      >
        <Zones readOnly={readOnly} controls={props.controls} waysOn={props.waysOn} />
        {props.children}
      </section>
    </PlanningContext>
  );
}
