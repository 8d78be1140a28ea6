import { useTranslate } from '@turnsmith/react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Icon } from '../../ui/icon.js';
import { ChatBox } from './chat-box.js';
import { useChat, type ChatTable } from './use-chat.js';

const IN_SIGHT = 0.6;

/** The chat as a panel of the lobby. While it is scrolled out of sight, a button tells of new messages. */
export function LobbyChat({ openTable }: { readonly openTable: ChatTable }): ReactNode {
  const t = useTranslate();
  const panel = useRef<HTMLElement>(null);
  const [isInSight, setInSight] = useState(false);
  const chat = useChat(openTable, isInSight);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (changes) => setInSight(changes.at(-1)!.intersectionRatio >= IN_SIGHT),
      { threshold: IN_SIGHT },
    );
    observer.observe(panel.current!);
    return () => observer.disconnect();
  }, []);
  const goToChat = (): void => {
    panel.current!.scrollIntoView({ block: 'end' });
    panel.current!.querySelector<HTMLElement>('[role="log"]')?.focus({ preventScroll: true });
  };
  return (
    <section className="panel lobby-chat" aria-label={t('Chat')} ref={panel}>
      <h2>{t('Chat')}</h2>
      <ChatBox chat={chat} />
      {chat.unread.length > 0 && (
        <button type="button" className="button primary chat-jump" onClick={goToChat}>
          <Icon name="chat" />{' '}
          {t('{count, plural, one {# new message} other {# new messages}}', { count: chat.unread.length })}
        </button>
      )}
    </section>
  );
}
