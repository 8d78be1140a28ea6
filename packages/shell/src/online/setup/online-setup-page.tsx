import { describeServer, PROTOCOL, type NewTable, type ServerInfo } from '@turnsmith/client';
import { InputError, phrase, type Phrase } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import { useCallback, useEffect, useMemo, useState, type ReactNode } from 'react';
import { Link, navigate } from '../../app/navigation.js';
import { useServices } from '../../app/services.js';
import { idOf, offersHints, type GameEntry } from '../../games/game-entry.js';
import { GameLanguage } from '../../games/game-language.js';
import { seatCounts, tidyName } from '../../games/seats.js';
import { useRememberedForm } from '../../setup/use-remembered-form.js';
import { OptionFields } from '../../setup/option-fields.js';
import { gameOf, readForm, type SetupForm } from '../../setup/setup-form.js';
import { OwnPanel } from '../../setup/own-panel.js';
import { problemWith } from '../../setup/setup-page.js';
import { DeadEnd } from '../../ui/dead-end.js';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { Segments } from '../../ui/segments.js';
import { Toggle } from '../../ui/toggle.js';
import { serverUrl } from '../addresses.js';
import { hostedBots } from '../hosted-bots.js';
import { LocalOnly } from '../lobby/local-only.js';
import { NameField, NO_NAME, useOwnName } from '../name-field.js';
import { ErrorPage, outOfDate } from '../error-page.js';
import { SeatTaker } from '../seat-taker.js';
import { choicesOf } from '../table-choices.js';
import { Tickets } from '../tickets.js';
import { ONLINE_TRANSLATIONS } from '../translations.js';
import { useAttempt } from '../use-attempt.js';
import { LIST_TABLE, LISTING_MEANS } from '../wording.js';
import { ClockFields, clockOf, readClockForm, type ClockForm } from './clock-fields.js';

interface OnlineForm extends SetupForm {
  readonly clock: ClockForm;
  readonly allowHints: boolean;
  readonly drawOrder: boolean;
}

function readOnlineForm(entry: GameEntry, stored: unknown): OnlineForm {
  const { clock, allowHints, drawOrder } = Object(stored) as Record<string, unknown>;
  const form = readForm(entry, stored);
  return {
    ...form,
    players: Math.max(2, form.players),
    clock: readClockForm(clock),
    allowHints: allowHints === true,
    drawOrder: drawOrder !== false,
  };
}

function tableOf(entry: GameEntry, form: OnlineForm, name: string, listed: boolean): NewTable {
  return {
    game: idOf(entry),
    setup: gameOf(entry, form, 0).setup,
    seats: Array.from({ length: form.players }, (_, seat) => (seat === 0 ? { name } : null)),
    clock: clockOf(form.clock),
    allowHints: form.allowHints,
    drawOrder: form.drawOrder,
    listed,
    choices: choicesOf(entry, form),
  };
}

function OnlineSetup({
  entry,
  server,
}: {
  readonly entry: GameEntry;
  readonly server: ServerInfo;
}): ReactNode {
  const t = useTranslate();
  const { memory } = useServices();
  const [taker] = useState(() => new SeatTaker(memory));
  const [name, setName] = useOwnName();
  const [form, change] = useRememberedForm(`online:setup:${idOf(entry)}`, (stored) =>
    readOnlineForm(entry, stored),
  );
  const fault = useMemo(() => problemWith(entry, form, t), [entry, form, t]);
  const [wasPressed, setPressed] = useState(false);
  // Not remembered, so that no table is listed because the last one was.
  const [isListed, setListed] = useState(false);
  const attempt = useAttempt();
  const counts = seatCounts(entry).filter((count) => count > 1);
  const problem = fault ?? (wasPressed && !tidyName(name) ? t(NO_NAME) : attempt.problem);

  const { start: startAttempt } = attempt;
  const create = useCallback(
    (table: NewTable, filledIn: string) =>
      startAttempt(
        () => taker.create(entry.game, table, filledIn),
        (ticket) => navigate(new Tickets(memory).linkTo(ticket)),
      ),
    [startAttempt, taker, entry, memory],
  );
  // After a reload, or in a second tab, the page carries on with a press that got no answer.
  useEffect(() => {
    const pending = taker.pendingTable(idOf(entry));
    if (pending) create(pending.options, pending.form);
  }, [taker, entry, create]);

  const start = (): void => {
    setPressed(true);
    if (!tidyName(name)) return document.querySelector<HTMLElement>('input[name=name]')?.focus();
    if (fault) return;
    create(tableOf(entry, form, tidyName(name), isListed), JSON.stringify([form, tidyName(name), isListed]));
  };

  return (
    <Page title={t('Play {title} online', { title: t(entry.title) })}>
      <LocalOnly server={server} />
      <div className="setup">
        <div className="panel stack setup-form">
          <NameField name={name} onChange={setName} />
          {counts.length > 1 && (
            <Segments<string>
              legend={t('Players')}
              options={Object.fromEntries(counts.map((count) => [count, String(count)]))}
              value={String(form.players)}
              onChange={(players) => change({ players: Number(players) })}
            />
          )}
          <OptionFields entry={entry} form={form} onChange={(options) => change({ options })} />
          <ClockFields
            form={form.clock}
            hasStandIn={hostedBots(server, entry).length > 0}
            onChange={(clock) => change({ clock })}
          />
          <Toggle
            label={t('Draw the order by lot')}
            detail={t('It rotates in each rematch. Otherwise you have the first seat.')}
            checked={form.drawOrder}
            onChange={(drawOrder) => change({ drawOrder })}
          />
          {offersHints(entry) && (
            <Toggle
              label={t('Allow hints')}
              checked={form.allowHints}
              onChange={(allowHints) => change({ allowHints })}
            />
          )}
          {server.hasOpenTables && (
            <Toggle label={t(LIST_TABLE)} detail={t(LISTING_MEANS)} checked={isListed} onChange={setListed} />
          )}
          <Problem text={problem} id="setup-problem" />
          <button
            type="button"
            className="button primary"
            aria-disabled={fault !== null || attempt.isBusy}
            aria-describedby={problem ? 'setup-problem' : undefined}
            onClick={start}
          >
            {attempt.isBusy ? t('Setting up…') : t('Set up the table')}
          </button>
          {server.hasOpenTables && (
            <Link to="page=open-tables" className="button quiet">
              {t('Or join an open table')}
            </Link>
          )}
        </div>
        <OwnPanel entry={entry} value={form.extra} onChange={(extra) => change({ extra })} />
      </div>
    </Page>
  );
}

function NoTables({ cause }: { readonly cause: Phrase }): ReactNode {
  const t = useTranslate();
  return <DeadEnd title={t('This game has no online tables')} cause={t(cause)} />;
}

async function setupOrCause(entry: GameEntry): Promise<ReactNode> {
  const title = phrase(entry.title);
  if (entry.players.max < 2) return <NoTables cause={phrase('{title} is a game for one.', { title })} />;
  try {
    const server = await describeServer(serverUrl());
    const hosted = server.games.find(({ id }) => id === idOf(entry));
    if (!hosted) return <NoTables cause={phrase('This server does not host {title}.', { title })} />;
    if (server.protocol !== PROTOCOL.version || hosted.rulesVersion !== (entry.game.rulesVersion ?? 1))
      throw outOfDate();
    return <OnlineSetup entry={entry} server={server} />;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return <ErrorPage error={error} />;
  }
}

/** The page for `?page=online`, or why no table can be set up. */
export async function onlineSetupPage(entry: GameEntry): Promise<ReactNode> {
  return (
    <GameLanguage entry={entry} page={ONLINE_TRANSLATIONS}>
      {await setupOrCause(entry)}
    </GameLanguage>
  );
}
