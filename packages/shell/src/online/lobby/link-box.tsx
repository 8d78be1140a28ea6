import { phrase, type Phrase } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import { lazy, Suspense, useRef, useState, type ReactNode } from 'react';

/** The link serves without its picture, should that not load. */
const QrCode = lazy(() =>
  import('./qr-code.js').then(
    (module) => ({ default: module.QrCode }),
    () => ({ default: () => null }),
  ),
);

async function copy(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard API, and only a selection can be copied.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand('copy');
  }
}

interface LinkBoxProps {
  readonly label: string;
  readonly url: string;
  /** Words to go with the link. Without them, it is not offered for sharing. */
  readonly message?: string;
  readonly hasQrCode: boolean;
}

/** A link, with each way to pass it on that this browser has. */
export function LinkBox({ label, url, message, hasQrCode }: LinkBoxProps): ReactNode {
  const t = useTranslate();
  const field = useRef<HTMLInputElement>(null);
  const [report, setReport] = useState<Phrase>();
  const onCopy = async (): Promise<void> =>
    setReport(phrase((await copy(field.current!)) ? 'Copied.' : 'The link is selected. Copy it from there.'));
  const onShare = (): Promise<void> =>
    navigator.share({ text: message, url }).catch((error: unknown) => {
      const isCancelled =
        error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name);
      if (!isCancelled) setReport(phrase('It could not be shared. Copy it instead.'));
    });

  return (
    <div className="link-box">
      <input
        ref={field}
        className="input"
        aria-label={label}
        readOnly
        dir="ltr"
        value={url}
        onFocus={({ target }) => target.select()}
      />
      <div className="row">
        <button type="button" className="button primary" onClick={() => void onCopy()}>
          {t('Copy')}
        </button>
        {message && 'share' in navigator && (
          <button type="button" className="button" onClick={() => void onShare()}>
            {t('Share')}
          </button>
        )}
        <p role="status" className="soft">
          {report && t(report)}
        </p>
      </div>
      {hasQrCode && (
        <div className="link-box-code">
          <Suspense>
            <QrCode text={url} label={t('{label} as a QR code', { label })} />
          </Suspense>
        </div>
      )}
    </div>
  );
}
