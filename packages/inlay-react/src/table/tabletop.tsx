import type { ReactNode } from 'react';
import type { InlayTableOptions } from './props.js';

export function Tabletop({ theme = 'auto', controls, children }: InlayTableOptions): ReactNode {
  return (
    <div className="inlay inlay-table" data-theme={theme}>
      {controls}
      {children}
    </div>
  );
}
