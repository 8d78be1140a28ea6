import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { Icon, type IconName } from '../art/icon.js';

interface ToolFaceProps {
  readonly icon: IconName;
  readonly text: string;
}

export function ToolFace({ icon, text }: ToolFaceProps): ReactNode {
  return (
    <>
      <Icon name={icon} />
      <span>{text}</span>
    </>
  );
}

/** The props that give a tool its look and its keys. The first key is named in the tooltip. */
export function toolProps(tip: string, ...keys: readonly string[]): ComponentProps<'button'> {
  return { className: 'inlay-tool', title: `${tip} (${keys[0]})`, 'aria-keyshortcuts': keys.join(' ') };
}

interface ToolButtonProps extends ToolFaceProps, ComponentProps<'button'> {
  /** Why it is off. It stays focusable, with the reason as its description. */
  readonly reason?: string | null;
  readonly onPress: (event: MouseEvent) => void;
}

export function ToolButton({ icon, text, reason, onPress, title, ...props }: ToolButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="inlay-tool"
      {...props}
      title={reason ?? title}
      aria-disabled={Boolean(reason)}
      onClick={reason ? undefined : onPress}
    >
      <ToolFace icon={icon} text={text} />
    </button>
  );
}
