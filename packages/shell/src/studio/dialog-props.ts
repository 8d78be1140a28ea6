import type { WorkbenchStore } from './workbench-store.js';

export interface DialogProps {
  readonly store: WorkbenchStore;
  readonly onClose: () => void;
}
