import { describeWinners } from 'turnsmith';
import { ConfirmButton, createHooks, UndoButton } from 'turnsmith/react';
import type { TableProps } from 'turnsmith/shell';
import type { constructors } from './actions.js';
import { heightOf, kindOf, scoreBox, scorePot, TURNS } from './rules.js';

const { useCreator, useDraft, usePosition, useView } = createHooks<typeof constructors>();

const COLORS = { poppy: '#e0483e', aster: '#b56ad9', flax: '#5b7fe0', marigold: '#f0a02c' };
const PETALS = { poppy: 4, aster: 8, flax: 5, marigold: 16 };

function Flower({ card }: { card: number }) {
  const [kind, height] = [kindOf(card), heightOf(card)];
  const y = 56 - height * 14;
  return (
    <svg viewBox="0 0 32 60" role="img" aria-label={`${kind} ${height}`} strokeLinecap="round">
      <path d={`M16 ${y}V59l6-4M16 59l-6-3`} fill="none" stroke="#4c9a5b" strokeWidth="2.5" />
      <g stroke={COLORS[kind]} strokeWidth={3 + 26 / PETALS[kind]} strokeDasharray="0 1" fill={COLORS[kind]}>
        <circle cx="16" cy={y} r="8" pathLength={PETALS[kind]} />
      </g>
      <circle cx="16" cy={y} r="6" fill="#fff6dc" />
      <text x="16" y={y + 3}>
        {height}
      </text>
    </svg>
  );
}

function Pot({ cards }: { cards: number[] }) {
  const flowers = cards.map((card) => <Flower key={card} card={card} />);
  return <span className="pot">{flowers}</span>;
}

export function Hand() {
  const { modify } = useCreator('plant');
  const { hand, pick } = useView();
  const chosen = useDraft('plant') ?? pick;
  const cards = hand.map((card) => (
    <button
      key={card}
      className="button"
      aria-pressed={chosen?.card === card}
      onClick={() => modify({ card })}
    >
      <Flower card={card} />
    </button>
  ));
  return <div className="hand">{cards}</div>;
}

export function Pots() {
  const { modify } = useCreator('plant');
  const { seat, boxes, pick } = useView();
  const chosen = useDraft('plant') ?? pick;
  return boxes[seat]?.map((cards, pot) => (
    <button key={pot} className="button" aria-pressed={chosen?.pot === pot} onClick={() => modify({ pot })}>
      <Pot cards={cards} />
      <span>{`Pot ${pot + 1}: ${scorePot(cards)}`}</span>
    </button>
  ));
}

export function Table({ session, menu, isReplay, onRematch }: TableProps<typeof constructors>) {
  const { seat, turn, boxes, hasPicked } = useView();
  const nameOf = (at: number) => session.seats?.[at].name;
  const result = usePosition(({ outcome }) => outcome && (describeWinners(outcome, nameOf) ?? 'No one won'));
  return (
    <div className="table">
      <header>
        <h2 aria-live="polite">{result ?? `Pick ${turn + 1} of ${TURNS}`}</h2>
        {menu}
      </header>
      <div className="boxes">
        {boxes.map((box, at) => (
          <section key={at} aria-label={nameOf(at)} className={at === seat ? 'box mine' : 'box'}>
            <h3>{`${nameOf(at)}: ${scoreBox(box)} ${hasPicked[at] ? '· picked' : ''}`}</h3>
            {at === seat ? <Pots /> : box.map((pot, key) => <Pot key={key} cards={pot} />)}
          </section>
        ))}
      </div>
      <small>A pot scores its heights: double for three of a kind, and 3 more for a 1, a 2 and a 3.</small>
      <Hand />
      <footer style={{ display: isReplay || result || !boxes[seat] ? 'none' : undefined }}>
        <UndoButton className="button" />
        <ConfirmButton className="button primary" />
      </footer>
      {result && (
        <button className="button" onClick={onRematch}>
          Play again
        </button>
      )}
    </div>
  );
}

/** The picture on the menu. */
export const Art = () => <div className="cover" />;
