import type { ReactNode } from 'react';

interface OfferProps {
  readonly text: string;
  readonly label: string;
  readonly isBusy: boolean;
  readonly onAccept: () => void;
  /** The way to say no, if there is one. */
  readonly refusal?: { readonly label: string; readonly onRefuse: () => void };
}

/** A notice with a way on. */
export function Offer({ text, label, isBusy, onAccept, refusal }: OfferProps): ReactNode {
  return (
    <div className="notice online-offer">
      <p role="alert">{text}</p>
      <div className="row">
        {refusal && (
          <button type="button" className="button" aria-disabled={isBusy} onClick={refusal.onRefuse}>
            {refusal.label}
          </button>
        )}
        <button type="button" className="button primary" aria-disabled={isBusy} onClick={onAccept}>
          {label}
        </button>
      </div>
    </div>
  );
}
