import { usePressGuard } from '@turnsmith/react';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { PlanningContext } from '../controls/use-walking.js';
import type { DelveTableProps } from './props.js';
import { Zones } from './zones.js';

type TabletopProps = Omit<DelveTableProps, 'session' | 'manager'> & { readonly readOnly?: boolean };

/** The table's root element, below a `TurnsmithProvider`. */
export function Tabletop(props: TabletopProps): ReactNode {
  const { theme = 'auto', animationSpeed = 'normal', label = 'Delve table', className } = props;
  const { defaultPlanFirst = false, onPlanFirstChange, readOnly = false } = props;
  const root = useRef<HTMLElement>(null);
  usePressGuard(root);
  const [isOn, setOn] = useState(defaultPlanFirst);
  const planning = useMemo(() => {
    const toggle = (): void => {
      setOn(!isOn);
      onPlanFirstChange?.(!isOn);
    };
    return { isOn, toggle };
  }, [isOn, onPlanFirstChange]);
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
