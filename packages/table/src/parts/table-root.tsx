import { usePressGuard } from '@turnsmith/react';
import { useRef, type ComponentProps, type MouseEvent, type ReactNode, type RefObject } from 'react';
import { classNames } from './class-names.js';
import { useKeptFocus } from './focus.js';
import { useShortcuts, type Shortcuts } from './shortcuts.js';

/** Props of `TableRoot`, besides those of `<section>`. */
export interface TableRootProps extends Omit<ComponentProps<'section'>, 'ref'> {
  readonly ref?: RefObject<HTMLElement | null>;
  /** `'auto'` follows the system. Default: the page's `color-scheme`. */
  readonly theme?: 'light' | 'dark' | 'auto';
  /** Sets `--tk-pace`, by which to multiply a duration. `prefers-reduced-motion` counts as `'off'`. Default: `'normal'`. */
  readonly speed?: 'slow' | 'normal' | 'fast' | 'off';
  /** Keys besides those that buttons declare in `aria-keyshortcuts`. They rest while a `Sheet` is open. */
  readonly shortcuts?: Shortcuts;
  /** Is given the reason when a control that is off is pressed, since a finger never sees a tooltip. */
  readonly onRefused?: (reason: string) => void;
  /** An attribute by which your CSS hides parts of the table. When it changes, the focus leaves what is hidden. */
  readonly layoutAttribute?: string;
}

/** Why a control is off: its description, or else its tooltip. */
function whyOff(control: HTMLElement): string {
  const description = control.getAttribute('aria-describedby');
  return (description && control.ownerDocument.getElementById(description)?.textContent) || control.title;
}

/**
 * The element that a table stands in. It gives the parts their colours, takes the table's keys, keeps the focus
 * when its element goes, and drops the second press of a double click.
 * @example
 * <TableRoot aria-label="Three Hills" shortcuts={{ escape: controls.cancel }}>…</TableRoot>
 */
export function TableRoot({
  ref,
  theme,
  speed = 'normal',
  shortcuts = {},
  onRefused,
  layoutAttribute,
  className,
  onClickCapture,
  ...props
}: TableRootProps): ReactNode {
  const ownRef = useRef<HTMLElement>(null);
  const root = ref ?? ownRef;
  useShortcuts(root, shortcuts);
  useKeptFocus(root, layoutAttribute);
  usePressGuard(root);

  const explainRefusal = (event: MouseEvent<HTMLElement>): void => {
    onClickCapture?.(event);
    if (event.isPropagationStopped()) return;
    const control = (event.target as Element).closest<HTMLElement>('[aria-disabled="true"]');
    const reason = control && whyOff(control);
    if (reason) onRefused?.(reason);
  };

  return (
    <section
      {...props}
      ref={root}
      className={classNames('tk-root', className)}
      data-theme={theme}
      data-speed={speed}
      tabIndex={-1}
      onClickCapture={explainRefusal}
    />
  );
}
