import type { FeedSource, HumanPlayerActionCreationManager } from '@turnsmith/core';
import type { Delve, DelveActionConstructors } from '@turnsmith/delve';
import type { Reword } from '@turnsmith/react';
import type { ReactNode } from 'react';

/** A button under the result, such as "New dungeon". */
export interface WayOn {
  readonly label: string;
  readonly onPress: () => void;
}

/** Props of `DelveTable`. */
export interface DelveTableProps {
  /** A session, a `Replay`, a remote seat, or one seat's feed of any of them. */
  readonly session: FeedSource<Delve>;
  /** The session's `actionManager`. Without it, as in a replay or for an onlooker, the table has no controls. */
  readonly manager?: HumanPlayerActionCreationManager<DelveActionConstructors>;
  /** Default: `'auto'`, which follows the system. The map is dark in both. */
  readonly theme?: 'light' | 'dark' | 'auto';
  /** Default: `'normal'`. `prefers-reduced-motion` counts as `'off'`. */
  readonly animationSpeed?: 'slow' | 'normal' | 'fast' | 'off';
  /** Whether every path waits for Confirm, even with no monster in sight. Read once. Default: false. */
  readonly defaultPlanFirst?: boolean;
  /** Called when the player switches "Plan first", so that the host can remember it. */
  readonly onPlanFirstChange?: (planFirst: boolean) => void;
  /** Rewords or translates refusals, as on `TurnsmithProvider`. */
  readonly reword?: Reword;
  /** The buttons under the result. The first is the main one. */
  readonly waysOn?: readonly WayOn[];
  /** The host's own buttons, at the end of the top bar. */
  readonly controls?: ReactNode;
  /** The table's accessible name, to tell two on a page apart. Default: `'Delve table'`. */
  readonly label?: string;
  /** Added to the root element. */
  readonly className?: string;
  /** Rendered last inside the table, where Turnsmith's hooks work. */
  readonly children?: ReactNode;
}
