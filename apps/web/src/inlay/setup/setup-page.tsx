import { inlay } from '@turnsmith/inlay';
import { useMemo, useState, type ReactNode, type SubmitEvent } from 'react';
import { messageOf } from '../../app/message-of.js';
import { randomSeed } from '../../games/start-link.js';
import { useStartGame } from '../../games/use-start-game.js';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { Segments } from '../../ui/segments.js';
import { Toggle } from '../../ui/toggle.js';
import { entry } from '../entry.js';
import { DeckPanel } from './deck-panel.js';
import { SeatFields } from './seat-fields.js';
import { FIRST_FORM, gameOf, type SetupForm } from './setup-form.js';
import './setup.css';

const COUNTS = { 1: 'Solo', 2: '2', 3: '3', 4: '4', 5: '5' };
const LEVELS = { normal: 'Normal', hard: 'Hard', unbeatable: 'Unbeatable' };

function problemWith(form: SetupForm): string | null {
  try {
    inlay.parseSetup(gameOf(form, 0).setup);
    return null;
  } catch (error) {
    return messageOf(error).replace('The option "piecesPerShape"', 'Pieces per shape');
  }
}

export function SetupPage(): ReactNode {
  const startGame = useStartGame();
  const [form, setForm] = useState(FIRST_FORM);
  const change = (fields: Partial<SetupForm>): void => setForm((last) => ({ ...last, ...fields }));
  const problem = useMemo(() => problemWith(form), [form]);
  const start = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!problem) startGame(entry, gameOf(form, randomSeed()));
  };

  return (
    <Page title="Set up a game of Inlay">
      <div className="setup">
        <form className="panel stack" onSubmit={start} noValidate>
          <Segments<string>
            legend="Players"
            options={COUNTS}
            value={String(form.players)}
            onChange={(players) => change({ players: Number(players) })}
          />
          <SeatFields form={form} onChange={(seats) => change({ seats })} />
          {form.players === 1 ? (
            <>
              <Segments
                legend="Opponent"
                options={LEVELS}
                value={form.level}
                onChange={(level) => change({ level })}
              />
              <small className="field-note">
                After each of your turns it scores the best card that no lock guards. The harder it is, the
                fewer locks there are.
              </small>
            </>
          ) : (
            <Toggle
              label="Random order"
              checked={form.randomOrder}
              onChange={(randomOrder) => change({ randomOrder })}
            />
          )}
          <label className="toggle">
            <span>
              Pieces per shape <small>With fewer, shapes run out.</small>
            </span>
            <input
              className="input"
              type="number"
              inputMode="numeric"
              min={Math.max(4, form.players)}
              value={form.piecesPerShape}
              onChange={({ target }) => change({ piecesPerShape: target.value })}
            />
          </label>
          <Problem text={problem} id="setup-problem" />
          <button
            type="submit"
            className="button primary"
            aria-disabled={problem !== null}
            aria-describedby={problem ? 'setup-problem' : undefined}
          >
            Start the game
          </button>
        </form>
        <DeckPanel deck={form.deck} onChange={(deck) => change({ deck })} />
      </div>
    </Page>
  );
}
