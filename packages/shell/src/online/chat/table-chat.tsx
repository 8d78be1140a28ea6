import type { ChatMessage } from '@turnsmith/client';
import { useTranslate } from '@turnsmith/react';
import { useEffect, useLayoutEffect, useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import { Dialog } from '../../ui/dialog.js';
import { IconButton } from '../../ui/icon-button.js';
import { Icon } from '../../ui/icon.js';
import { ChatBox, MessageText } from './chat-box.js';
import { useChat, useWasWriting, type Chat, type ChatTable } from './use-chat.js';

const ROOM_BESIDE_TABLE = '(width >= 1100px)';
const PREVIEW_MS = 6000;
const MOST_COUNTED = 9;

function onResize(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

interface OpenChatProps {
  readonly chat: Chat;
  readonly onClose: () => void;
}

function ChatPanel({ chat, onClose }: OpenChatProps): ReactNode {
  const t = useTranslate();
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current!.querySelector('input')?.focus(), []);
  return (
    <aside
      ref={panel}
      className="chat-panel"
      aria-label={t('Chat')}
      onKeyDown={(event) => {
        // The table's shortcuts must not act on what is typed here.
        event.stopPropagation();
        if (event.key === 'Escape') onClose();
      }}
    >
      <div className="dialog-head">
        <h2>{t('Chat')}</h2>
        <IconButton icon="close" label={t('Close')} onClick={onClose} />
      </div>
      <ChatBox chat={chat} />
    </aside>
  );
}

/** Keeps the dialog around it within what an on-screen keyboard leaves of the screen. */
function AboveKeyboard({ children }: { readonly children: ReactNode }): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { style } = holder.current!.closest('dialog')!;
    const seen = window.visualViewport;
    if (!seen) return undefined;
    const fit = (): void => {
      style.setProperty('--seen-top', `${seen.offsetTop}px`);
      style.setProperty('--seen-height', `${seen.height}px`);
    };
    fit();
    const ended = new AbortController();
    for (const type of ['resize', 'scroll']) seen.addEventListener(type, fit, { signal: ended.signal });
    return () => ended.abort();
  }, []);
  return (
    <div ref={holder} className="chat-holder">
      {children}
    </div>
  );
}

function ChatDialog({ chat, onClose }: OpenChatProps): ReactNode {
  const t = useTranslate();
  const wasWriting = useWasWriting(chat.session.table);
  // Otherwise the keyboard would come up over messages that someone only wants to read.
  useEffect(() => {
    if (wasWriting) document.querySelector<HTMLElement>('.chat-form input')?.focus();
  }, [wasWriting]);
  return (
    <Dialog title={t('Chat')} onClose={onClose}>
      <AboveKeyboard>
        <ChatBox chat={chat} />
      </AboveKeyboard>
    </Dialog>
  );
}

/** The unread message that has just come, for a few seconds. */
function useFreshMessage({ session, unread }: Chat): ChatMessage | undefined {
  const [staleId, setStaleId] = useState(session.chat.at(-1)?.id);
  const latestId = session.chat.at(-1)?.id;
  useEffect(() => {
    const timer = setTimeout(() => setStaleId(latestId), PREVIEW_MS);
    return () => clearTimeout(timer);
  }, [latestId]);
  return latestId === staleId ? undefined : unread.find(({ id }) => id === latestId);
}

interface TableChatProps {
  readonly openTable: ChatTable;
  readonly isOpen: boolean;
  readonly setOpen: (isOpen: boolean) => void;
}

/** The chat's button in the bar under a table, and the chat itself: beside the table where there is room, or else in a dialog. */
export function TableChat({ openTable, isOpen, setOpen }: TableChatProps): ReactNode {
  const t = useTranslate();
  const chat = useChat(openTable, isOpen);
  const fresh = useFreshMessage(chat);
  const isWide = useSyncExternalStore(onResize, () => matchMedia(ROOM_BESIDE_TABLE).matches);
  const unread = chat.unread.length;
  const label = chat.isMuted
    ? t('Chat, muted')
    : unread > 0
      ? t('Chat, {unread} unread', { unread })
      : t('Chat');
  const button = useRef<HTMLButtonElement>(null);
  const close = (): void => {
    // A dialog gives the focus back by itself.
    if (isWide) button.current?.focus();
    setOpen(false);
  };
  const Open = isWide ? ChatPanel : ChatDialog;
  return (
    <>
      <div className="chat-preview" aria-live="polite">
        {fresh && (
          <p key={fresh.id}>
            <MessageText message={fresh} />
          </p>
        )}
      </div>
      <button
        ref={button}
        type="button"
        className="button quiet square chat-button"
        aria-label={label}
        aria-expanded={isOpen}
        title={label}
        data-muted={chat.isMuted ? '' : undefined}
        onClick={() => setOpen(!isOpen)}
      >
        <Icon name="chat" />
        {unread > 0 && <b>{unread > MOST_COUNTED ? `${MOST_COUNTED}+` : unread}</b>}
      </button>
      {isOpen && <Open chat={chat} onClose={close} />}
    </>
  );
}
