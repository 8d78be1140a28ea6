import { useId, type ComponentProps, type ReactNode } from 'react';
import { useActionState, useActionZones, useManager } from './draft-hooks.js';
import { useHistory } from './use-history.js';

/** Props of the unstyled buttons: those of `<button>`, and how the reason is shown. */
export interface ButtonProps extends Omit<ComponentProps<'button'>, 'disabled' | 'type'> {
  /**
   * Whether the reason why it is off stands beside it, in a `<span data-turnsmith-reason>`. It is always the
   * button's accessible description and tooltip. Default: true for Confirm, false for the others.
   */
  readonly showReason?: boolean;
}

/** Props of `ActionButton`. */
export interface ActionButtonProps<Type extends string = string> extends ButtonProps {
  /** The action type that it opens. */
  readonly action: Type;
}

interface ReasonedProps extends ButtonProps {
  readonly reason: string | null;
  readonly onPress: () => void;
}

// `aria-disabled` and not `disabled`: the button keeps its focus, and its reason stays in a keyboard's reach.
function ReasonedButton({ reason, onPress, showReason, onClick, title, ...props }: ReasonedProps): ReactNode {
  const reasonId = useId();
  return (
    <>
      <button
        {...props}
        type="button"
        title={reason ?? title}
        aria-disabled={reason !== null}
        aria-describedby={reason === null ? props['aria-describedby'] : reasonId}
        onClick={(event) => {
          onClick?.(event);
          if (reason === null && !event.defaultPrevented) onPress();
        }}
      />
      <span id={reasonId} data-turnsmith-reason="" hidden={!showReason}>
        {reason}
      </span>
    </>
  );
}

/** Confirms the draft. While it cannot, it says why. A table may have any number. */
export function ConfirmButton({ children = 'Confirm', showReason = true, ...props }: ButtonProps): ReactNode {
  const { actionZones } = useManager();
  const reason = useActionZones(({ confirm }) => confirm.reason);
  return (
    <ReasonedButton {...props} showReason={showReason} reason={reason} onPress={() => actionZones.confirm()}>
      {children}
    </ReasonedButton>
  );
}

/** Drops the draft. */
export function CancelButton({ children = 'Cancel', ...props }: ButtonProps): ReactNode {
  const manager = useManager();
  const reason = useActionState(({ actionType }) => (actionType ? null : 'There is nothing to cancel.'));
  return (
    <ReasonedButton {...props} reason={reason} onPress={() => manager.cancel()}>
      {children}
    </ReasonedButton>
  );
}

/**
 * Opens an action, or cancels it while it is open. Its text defaults to the constructor's `label`.
 * `<ActionButton<keyof typeof constructors> action="draw" />` has the compiler check the type.
 */
export function ActionButton<Type extends string = string>({
  action,
  children,
  ...props
}: ActionButtonProps<Type>): ReactNode {
  const { actionZones } = useManager();
  const button = useActionZones(({ buttons }) => buttons.find(({ type }) => type === action));
  if (!button) throw new Error(`<ActionButton>: there is no action type "${action}".`);
  const reason = button.pressed ? null : button.reason;
  return (
    <ReasonedButton
      {...props}
      aria-pressed={button.pressed}
      reason={reason}
      onPress={() => actionZones.press(action)}
    >
      {children ?? button.label}
    </ReasonedButton>
  );
}

function HistoryButton({
  direction,
  ...props
}: ButtonProps & { readonly direction: 'undo' | 'redo' }): ReactNode {
  const { reason, press } = useHistory(direction);
  return <ReasonedButton {...props} reason={reason} onPress={press} />;
}

/** Takes back the last action of a person's turn. */
export function UndoButton({ children = 'Undo', ...props }: ButtonProps): ReactNode {
  return (
    <HistoryButton {...props} direction="undo">
      {children}
    </HistoryButton>
  );
}

/** Plays again what was undone. */
export function RedoButton({ children = 'Redo', ...props }: ButtonProps): ReactNode {
  return (
    <HistoryButton {...props} direction="redo">
      {children}
    </HistoryButton>
  );
}
