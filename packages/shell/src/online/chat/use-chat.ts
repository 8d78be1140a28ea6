import type { ChatMessage, RemoteSession } from '@turnsmith/client';
import { useEffect, useReducer, useState } from 'react';
import { useServices } from '../../app/services.js';
import type { OpenTable } from '../table-connection.js';
import { chatReadKey, type Ticket } from '../tickets.js';
import { useRemote } from '../use-remote.js';

/** A table at which this person may chat. */
export type ChatTable = OpenTable & { readonly ticket: Ticket };

export function canChat(openTable: OpenTable): openTable is ChatTable {
  return openTable.ticket !== undefined && openTable.server.hasChat;
}

/** A table's chat as one person has it. */
export interface Chat {
  readonly session: RemoteSession;
  /** Without those of anyone who is muted. */
  readonly messages: readonly ChatMessage[];
  readonly unread: readonly ChatMessage[];
  readonly isMuted: boolean;
  readonly setMuted: (isMuted: boolean) => void;
  readonly mutedNames: readonly string[];
  readonly setMutedNames: (names: readonly string[]) => void;
}

function readNames(stored: unknown): readonly string[] {
  return Array.isArray(stored) ? stored.filter((name) => typeof name === 'string') : [];
}

/** A stored value that follows what the browser's other tabs make of it. */
function useShared<Value>(name: string, read: (stored: unknown) => Value): [Value, (value: Value) => void] {
  const { memory } = useServices();
  const [, readAgain] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    addEventListener('storage', readAgain);
    return () => removeEventListener('storage', readAgain);
  }, []);
  const store = (value: Value): void => {
    memory.set(name, value);
    readAgain();
  };
  return [read(memory.get(name)), store];
}

/** While `isInSight`, each message counts as read. */
export function useChat({ session, ticket }: ChatTable, isInSight: boolean): Chat {
  const all = useRemote(session, 'chat');
  const [isMuted, setMuted] = useShared('online:chat-muted', (stored) => stored === true);
  // A rematch keeps its tokens and its names, and so keeps who is muted.
  const [mutedNames, setMutedNames] = useShared(`online:chat-muted:${ticket.token}`, readNames);
  const [readUpTo, setReadUpTo] = useShared(chatReadKey(ticket), (stored) => Number(stored) || 0);
  const latest = all.at(-1)?.id ?? 0;
  useEffect(() => {
    if (isInSight && latest > readUpTo) setReadUpTo(latest);
  }, [isInSight, latest, readUpTo, setReadUpTo]);

  const isOwn = ({ seat }: ChatMessage): boolean => seat === session.seat;
  const messages = isMuted ? [] : all.filter((each) => isOwn(each) || !mutedNames.includes(each.name));
  const unread = isInSight ? [] : messages.filter((each) => !isOwn(each) && each.id > readUpTo);
  return { session, messages, unread, isMuted, setMuted, mutedNames, setMutedNames };
}

/** What is typed and not yet sent. It outlasts a reload, and the start of the game. */
export function useDraft(table: string): [draft: string, change: (next: (draft: string) => string) => void] {
  const { tabMemory } = useServices();
  const key = `online:chat-draft:${table}`;
  const read = (): string => {
    const stored = tabMemory.get(key);
    return typeof stored === 'string' ? stored : '';
  };
  const [draft, setDraft] = useState(read);
  // Stored at once, since a message may be answered after its box has gone.
  const change = (next: (draft: string) => string): void => {
    tabMemory.set(key, next(read()) || undefined);
    setDraft(read());
  };
  return [draft, change];
}

/** Whether the person was in the middle of a message when the calling component came, as when the game starts. */
export function useWasWriting(table: string): boolean {
  const [draft] = useDraft(table);
  // At the first render, the box that is about to go still has the focus.
  const [wasWriting] = useState(() => draft !== '' || Boolean(document.activeElement?.closest('.chat-form')));
  return wasWriting;
}
