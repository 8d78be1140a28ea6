import { useTranslate } from '@turnsmith/react';
import type { ComponentProps, ReactNode } from 'react';
import { classNames } from './class-names.js';

/** A name that is cut short keeps its last number or letter, which often is all that tells two apart. */
export function SeatName({ name }: { readonly name: string }): ReactNode {
  const [tail = ''] = /\s\S{1,2}$/u.exec(name) ?? [];
  return (
    <bdi className="tk-seat-name">
      <span>{name.slice(0, name.length - tail.length)}</span>
      <span>{tail}</span>
    </bdi>
  );
}

interface SeatPanelProps extends ComponentProps<'li'> {
  readonly name: string;
  readonly score?: ReactNode;
  /** Whether the game waits for the seat. */
  readonly isActive?: boolean;
  /** Stands before the name, such as the seat's colour. */
  readonly mark?: ReactNode;
  /** Stands after the name. */
  readonly note?: ReactNode;
  /** With these props, the line with the name and the score is a button. */
  readonly button?: ComponentProps<'button'>;
}

/** One item of a list of the players. Its children are what the seat has. */
export function SeatPanel({
  name,
  score,
  isActive = false,
  mark,
  note,
  button,
  className,
  children,
  ...props
}: SeatPanelProps): ReactNode {
  const t = useTranslate();
  const head = (
    <>
      {mark}
      <SeatName name={name} />
      {note}
      {score !== undefined && (
        <strong className="tk-seat-score">
          {!button && <span className="tk-unseen">{`${t('Score:')} `}</span>}
          <span>{score}</span>
        </strong>
      )}
    </>
  );
  return (
    <li {...props} className={classNames('tk-seat', className)} data-active={isActive ? '' : undefined}>
      {button ? (
        <button type="button" className="tk-seat-head" aria-current={isActive} {...button}>
          {head}
        </button>
      ) : (
        <p className="tk-seat-head">{head}</p>
      )}
      {children}
    </li>
  );
}
