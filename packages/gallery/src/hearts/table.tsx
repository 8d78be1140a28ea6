import type { ViewOf } from 'turnsmith';
import { useTranslate } from 'turnsmith/react';
import { seatAfter } from 'turnsmith/rules';
import { defineEntry } from 'turnsmith/shell';
import { createTable, nameOfCard, PlayingCard, useNames, useZoneInput, ZonePiece } from 'turnsmith/table';
import 'turnsmith/table/style.css';
import * as rules from './rules.js';
import './table.css';

const help = `Take as few points as you can. Each heart in your tricks is 1 point, and the queen of spades 13.
Take all 26, and the others get them in your place. When someone has 100, or a shorter game's goal, the lowest total wins.

Before a hand, everyone passes three cards: to the left, then across, then to the right, and then not at all.

The two of clubs leads. Follow suit if you can. The highest card of that suit takes the trick, and leads next.
No points may fall on the first trick, and no heart may be led until one, or the queen, has been played.`;

const SIDES = ['near', 'left', 'far', 'right'];
/** @translate */
const PASSES = ['No passing', 'Passing left', 'Passing across', 'Passing right'];

/** Each card lies before the seat that played it, and so does the one that is about to be. */
function Trick({ view }: { view: ViewOf<typeof rules.game> }) {
  const [t, names] = [useTranslate(), useNames()];
  const { action, chosen } = useZoneInput('hands');
  const drafted = action === 'play' ? (chosen[0] as string | undefined) : undefined;
  return (
    <div className="hearts-trick" role="group" aria-label={t('Trick')} data-spot="trick">
      {SIDES.map((side, steps) => {
        const seat = seatAfter(view, Math.max(0, view.seat), steps);
        const played = view.trick[seatAfter(view, seat, -view.leader)];
        const card = played ?? (seat === view.seat ? drafted : undefined);
        return (
          <div key={side} style={{ gridArea: side }}>
            <div className="hearts-place">
              {card && <ZonePiece zone="trick" piece={card} isDraft={!played} />}
            </div>
            <bdi>{names[seat]}</bdi>
          </div>
        );
      })}
    </div>
  );
}

export const table = createTable(rules, {
  zones: {
    hands: {
      label: 'Hand',
      showsKnown: false,
      face: (card) => <PlayingCard card={card} />,
      nameOf: nameOfCard,
      sorts: { suit: (card) => 'CDSH'.indexOf(rules.suitOf(card)), rank: rules.rankOf },
    },
    trick: { Zone: Trick },
    taken: { label: 'Taken' },
    goal: { label: 'Length', nameOf: (points) => (points === 1 ? 'One hand' : `To ${points}`) },
  },
  hide: ['stock', 'passed', 'won', 'pass', 'leader', 'isBroken', 'voids', 'total', 'goal'],
  status({ hands, trick, pass, isBroken, goal }, t) {
    const isPassing = trick.length === 0 && hands.some((hand) => hand.length === 13);
    if (isPassing) return PASSES[pass] ?? '';
    return isBroken ? t('Hearts are broken') : goal === 1 ? t('One hand') : t('To {goal} points', { goal });
  },
  scoreText: (score) => String(-score),
  help,
  translations: import.meta.glob('./locales/*.po'),
});

export const entry = defineEntry({
  title: 'Hearts',
  ...table,
  searchWorker: () => new Worker(new URL('./rules.ts', import.meta.url), { type: 'module' }),
});
