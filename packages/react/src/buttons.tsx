import { useId, type ComponentProps, type ReactNode } from 'react';
import { useActionZones } from './draft-hooks.js';
import { useTranslate } from './language/language-provider.js';
import { refusalOf } from './rewording.js';
import { useTable, useTableState } from './table-context.js';
import { useHistory } from './use-history.js';

/** Props of the unstyled buttons: those of `<button>`, and how the reason is shown. */
export interface ButtonProps extends Omit<ComponentProps<'button'>, 'disabled' | 'type'> {
  /**
   * Whether the reason why it is off stands beside it, in a `<span data-turnsmith-reason>`. It is always the
   * button's accessible description, and its tooltip unless it has a `title`. Default: true for Confirm, false for the others.
   */
  readonly showReason?: boolean;
}

/** Props of `ActionButton`. */
export interface ActionButtonProps<Type extends string = string> extends ButtonProps {
  /** The action type that it opens. */
  readonly action: Type;
}

const NO_DRAFT = /* @__PURE__ */ refusalOf('nothing-to-cancel', 'There is nothing to cancel.');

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
        title={title ?? reason ?? undefined}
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
export function ConfirmButton({ children, showReason = true, ...props }: ButtonProps): ReactNode {
  const t = useTranslate();
  const { actionZones } = useTable().controls;
  const reason = useActionZones(({ confirm }) => confirm.reason);
  return (
    <ReasonedButton {...props} showReason={showReason} reason={reason} onPress={() => actionZones.confirm()}>
      {children ?? t('Confirm')}
    </ReasonedButton>
  );
}

/** Drops the draft. */
export function CancelButton({ children, ...props }: ButtonProps): ReactNode {
  const t = useTranslate();
  const { controls } = useTable();
  const reason = useTableState(({ action, rewording }) =>
    action.actionType ? null : rewording.verdict(NO_DRAFT).message,
  );
  return (
    <ReasonedButton {...props} reason={reason} onPress={() => controls.cancel()}>
      {children ?? t('Cancel')}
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
  const { actionZones } = useTable().controls;
  const t = useTranslate();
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
      {children ?? t(button.label)}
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
export function UndoButton({ children, ...props }: ButtonProps): ReactNode {
  const t = useTranslate();
  return (
    <HistoryButton {...props} direction="undo">
      {children ?? t('Undo')}
    </HistoryButton>
  );
}

/** Plays again what was undone. */
export function RedoButton({ children, ...props }: ButtonProps): ReactNode {
  const t = useTranslate();
  return (
    <HistoryButton {...props} direction="redo">
      {children ?? t('Redo')}
    </HistoryButton>
  );
}
