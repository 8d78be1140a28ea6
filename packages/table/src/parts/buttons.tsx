import type { ComponentProps, ComponentType, ReactNode } from 'react';
import { classNames } from './class-names.js';
import { Icon } from './icon.js';

interface IconButtonProps extends ComponentProps<'button'> {
  /** One of `ICONS`, or a path of your own. */
  readonly icon: string;
  /** Its name and its tooltip. */
  readonly label: string;
}

/** A button that shows only an icon. */
export function IconButton({ icon, label, className, ...props }: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={classNames('tk-icon-button', className)}
      aria-label={label}
      title={label}
      data-press-once=""
      {...props}
    >
      <Icon path={icon} />
    </button>
  );
}

interface PlainButtonProps extends ComponentProps<'button'> {
  /** Why it is off. It keeps its focus, and the reason becomes its tooltip. */
  readonly reason?: string | null;
}

function PlainButton({ reason, title, onClick, ...props }: PlainButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-disabled={Boolean(reason)}
      {...props}
      title={reason ?? title}
      onClick={reason ? undefined : onClick}
    />
  );
}

interface ToolProps<Props> {
  /** The button to draw, such as `UndoButton`. Default: a plain one, which takes `onClick` and a `reason` why it is off. */
  readonly as?: ComponentType<Props>;
  readonly icon: string;
  /** The keys that press it, as in `aria-keyshortcuts`: `'U Control+Z'`. */
  readonly keys?: string;
  /** Its tooltip, to which the first key is added. */
  readonly tip?: string;
  readonly className?: string;
  readonly children: string;
}

/**
 * A button of an action bar, with an icon, a word and its keys.
 * @example
 * <Tool as={UndoButton} icon={ICONS.undo} keys="U Control+Z">Undo</Tool>
 */
export function Tool<Props extends object = PlainButtonProps>({
  as,
  icon,
  keys,
  children,
  tip,
  className,
  ...props
}: ToolProps<Props> & NoInfer<Props>): ReactNode {
  const Button = (as ?? PlainButton) as ComponentType<ComponentProps<'button'>>;
  return (
    <Button
      className={classNames('tk-tool', className)}
      title={keys ? `${tip ?? children} (${keys.split(' ')[0]})` : tip}
      aria-keyshortcuts={keys}
      {...props}
    >
      <Icon path={icon} />
      <span>{children}</span>
    </Button>
  );
}
