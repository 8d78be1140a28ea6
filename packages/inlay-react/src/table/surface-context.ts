import { createContext, useContext, type Context, type RefObject } from 'react';
import { useStore, type StoreApi } from 'zustand';
import type { Hand, HandState } from '../hand/hand.js';
import type { Pointer } from '../hand/pointer.js';
import type { Notice } from './notice.js';

/** What the zones of one table share besides the manager. */
export interface SurfaceParts {
  readonly root: RefObject<HTMLElement | null>;
  readonly hand: Hand;
  readonly pointer: Pointer;
  readonly notice: StoreApi<Notice | null>;
}

export const SurfaceContext: Context<SurfaceParts | null> =
  /* @__PURE__ */ createContext<SurfaceParts | null>(null);

export function useSurface(): SurfaceParts {
  const parts = useContext(SurfaceContext);
  if (!parts) throw new Error('Inlay’s zones must be used inside an <InlayTable>.');
  return parts;
}

export function useHand<Slice>(selector: (state: HandState) => Slice): Slice {
  return useStore(useSurface().hand.store, selector);
}
