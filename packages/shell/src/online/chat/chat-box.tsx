import { PROTOCOL, type ChatMessage } from '@turnsmith/client';
import { isVisible } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import { useId, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Problem } from '../../ui/problem.js';
import { Toggle } from '../../ui/toggle.js';
import { Question } from '../question.js';
import { useLinkedAttempt } from '../use-attempt.js';
import { useRemote } from '../use-remote.js';
import { useDraft, type Chat } from './use-chat.js';

/** @translate */
const REACTIONS = { '👋': 'Wave', '👍': 'Thumbs up', '😄': 'Laugh', '😮': 'Surprise', '🤝': 'Handshake' };
/** Whoever has scrolled further up than this is reading, and is left there. */
const NEAR_END_PX = 40;

interface ChatProps {
  readonly chat: Chat;
}

export function MessageText({ message: { name, text } }: { readonly message: ChatMessage }): ReactNode {
  return (
    <>
      <bdi className="chat-name">{name}</bdi>{' '}
      <bdi className={Object.hasOwn(REACTIONS, text) ? 'chat-reaction' : undefined}>{text}</bdi>
    </>
  );
}

function Messages({ chat: { session, messages, isMuted } }: ChatProps): ReactNode {
  const t = useTranslate();
  const log = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  const last = messages.at(-1);
  useLayoutEffect(() => {
    const box = log.current!;
    if (last?.seat === session.seat) isAtEnd.current = true;
    const follow = (): void => {
      if (isAtEnd.current) box.scrollTop = box.scrollHeight;
    };
    follow();
    // The on-screen keyboard takes its room from the log.
    const observer = new ResizeObserver(follow);
    observer.observe(box);
    return () => observer.disconnect();
  }, [last?.id, last?.seat, session]);
  return (
    <div
      ref={log}
      className="chat-log"
      role="log"
      aria-label={t('Messages')}
      tabIndex={0}
      onScroll={({ currentTarget: box }) => {
        isAtEnd.current = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END_PX;
      }}
    >
      {messages.map((message) => (
        <p
          key={message.id}
          data-own={message.seat === session.seat ? '' : undefined}
          title={new Date(message.at).toLocaleString(t.language === 'en' ? undefined : t.language)}
        >
          <MessageText message={message} />
        </p>
      ))}
      {!last && (
        <p className="chat-empty">
          {isMuted ? t('The chat is muted.') : t('Only the players at this table can read what you write.')}
        </p>
      )}
    </div>
  );
}

function MuteFields({ chat }: ChatProps): ReactNode {
  const t = useTranslate();
  const { session, isMuted, setMuted, mutedNames, setMutedNames } = chat;
  const { seats } = useRemote(session, 'info');
  const writers = useRemote(session, 'chat').filter(({ seat }) => seat !== session.seat);
  const seated = seats.flatMap((who, seat) =>
    who && who.bot === undefined && seat !== session.seat ? who : [],
  );
  const names = new Set([...seated, ...writers].map(({ name }) => name));
  const change = (name: string, isOn: boolean): void =>
    setMutedNames(isOn ? [...mutedNames, name] : mutedNames.filter((each) => each !== name));
  return (
    <>
      <Toggle
        label={t('Mute everyone')}
        detail={t('At all your tables. No one is told.')}
        checked={isMuted}
        onChange={setMuted}
      />
      {!isMuted &&
        [...names].map((name) => (
          <Toggle
            key={name}
            label={t('Mute {name}', { name })}
            checked={mutedNames.includes(name)}
            onChange={(isOn) => change(name, isOn)}
          />
        ))}
    </>
  );
}

function EraseButton({
  chat: { session },
  onErased,
}: ChatProps & { readonly onErased: () => void }): ReactNode {
  const t = useTranslate();
  const [isAsking, setAsking] = useState(false);
  if (useRemote(session, 'info').host !== session.seat) return null;
  return (
    <>
      <button type="button" className="button" onClick={() => setAsking(true)}>
        {t('Erase the chat')}
      </button>
      {isAsking && (
        <Question
          session={session}
          title={t('Erase the chat?')}
          text={t('Every message goes, for everyone at the table. This cannot be taken back.')}
          yes={t('Erase')}
          no={t('Keep it')}
          act={() => session.eraseChat().then(onErased)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** The messages, the ways to mute them, and the box to write in. */
export function ChatBox({ chat }: ChatProps): ReactNode {
  const t = useTranslate();
  const { session, isMuted } = chat;
  const [draft, changeDraft] = useDraft(session.table);
  const [showsOptions, setShowsOptions] = useState(false);
  const isHost = useRemote(session, 'info').host === session.seat;
  const attempt = useLinkedAttempt(session);
  const optionsButton = useRef<HTMLButtonElement>(null);
  const problemId = useId();
  const excess = Array.from(draft.trim()).length - PROTOCOL.maxChatLength;
  const problem =
    excess > 0
      ? t('The message is {count, plural, one {# character} other {# characters}} too long.', {
          count: excess,
        })
      : attempt.problem;

  const showMessages = (): void => {
    // Nothing else can take the focus until the question has gone.
    flushSync(() => setShowsOptions(false));
    optionsButton.current?.focus();
  };
  const react = (emoji: string): void => {
    setShowsOptions(false);
    attempt.start(() => session.say(emoji));
  };
  const send = (event: { preventDefault(): void }): void => {
    event.preventDefault();
    if (!isVisible(draft) || excess > 0) return;
    setShowsOptions(false);
    attempt.start(async () => {
      await session.say(draft.trim());
      // What was typed while it was on its way stays.
      changeDraft((now) => (now.startsWith(draft) ? now.slice(draft.length).trimStart() : now));
    });
  };
  return (
    <div className="chat">
      {showsOptions ? (
        <div className="chat-options">
          <MuteFields chat={chat} />
          <EraseButton chat={chat} onErased={showMessages} />
        </div>
      ) : (
        <Messages chat={chat} />
      )}
      <div className="chat-tools">
        {!isMuted &&
          Object.entries(REACTIONS).map(([emoji, label]) => (
            <button
              key={emoji}
              type="button"
              className="button quiet square"
              aria-label={t(label)}
              onClick={() => react(emoji)}
            >
              {emoji}
            </button>
          ))}
        <button
          ref={optionsButton}
          type="button"
          className="button quiet chat-mute"
          aria-expanded={showsOptions}
          onClick={() => setShowsOptions(!showsOptions)}
        >
          {showsOptions ? t('Done') : isMuted ? t('Unmute') : isHost ? t('Mute or erase') : t('Mute')}
        </button>
      </div>
      <Problem text={problem} id={problemId} />
      {!isMuted && (
        <form className="chat-form" onSubmit={send}>
          <input
            className="input"
            aria-label={t('Message')}
            aria-describedby={problem ? problemId : undefined}
            placeholder={t('Say something')}
            autoComplete="off"
            enterKeyHint="send"
            dir="auto"
            value={draft}
            onChange={({ target }) => changeDraft(() => target.value)}
          />
          <button
            type="submit"
            className="button primary"
            aria-disabled={attempt.isBusy || excess > 0}
            // The focus stays in the box, and with it a phone's keyboard.
            onMouseDown={(event) => event.preventDefault()}
          >
            {t('Send')}
          </button>
        </form>
      )}
    </div>
  );
}
