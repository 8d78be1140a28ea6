import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createApp } from 'vue';
import { mountFerry } from './dom/ferry-table.js';
import type { Match } from './match.js';
import { FerryTable as ReactTable } from './react/ferry-table.js';
import { FerryTable as VueTable } from './vue/ferry-table.js';

/** Starts a table inside `element`, and returns the function that removes it. */
export type Mount = (element: HTMLElement, match: Match) => () => void;

export const TABLES: Readonly<Record<'dom' | 'react' | 'vue', Mount>> = {
  dom: mountFerry,
  react(element, match) {
    const root = createRoot(element);
    root.render(
      <StrictMode>
        <ReactTable {...match} />
      </StrictMode>,
    );
    return () => root.unmount();
  },
  vue(element, match) {
    const app = createApp(VueTable, { ...match });
    app.mount(element);
    return () => app.unmount();
  },
};
