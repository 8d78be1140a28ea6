import { RELAY_SIDES, rowOf, type PuzzleColor, type RelaySide, type SoloView } from '@turnsmith/inlay';
import { ConfirmButton, useTranslate } from '@turnsmith/react';
import { Icon, ICONS, Tool } from '@turnsmith/table';
import type { ReactNode } from 'react';
import { INLAY_ICONS } from '../art/icons.js';
import { useActionZones, useHasControls, useView } from '../hooks.js';
import { moveFocusByArrow } from '../table/arrow-keys.js';
import { flag } from '../table/spots.js';
import { Holders } from './holders.js';
import { Deck, OfferedCard } from './offered.js';
import { useOffer, type Offer } from './use-offer.js';

const COLORS: readonly PuzzleColor[] = ['white', 'black'];

function Rows({ offer }: { readonly offer: Offer }): ReactNode {
  const t = useTranslate();
  const view = useView();
  const cardsOf = (color: PuzzleColor, side: RelaySide | null): ReactNode =>
    rowOf(view, color, side).map((puzzle, slot) => <OfferedCard key={slot} puzzle={puzzle} offer={offer} />);
  return COLORS.map((color) => (
    <div
      key={color}
      className="inlay-row"
      data-row={color}
      data-recycling={flag(offer.recycledRow === color)}
    >
      <Deck color={color} size={view.deckSizes[color]} offer={offer} />
      {view.relay
        ? RELAY_SIDES.map((side) => (
            <div
              key={side}
              className="inlay-row-side"
              role="group"
              aria-label={t(
                '{side, select, left {Left} other {Right}} {color, select, white {white} other {black}} row',
                { side, color },
              )}
              data-side={side}
            >
              {cardsOf(color, side)}
            </div>
          ))
        : cardsOf(color, null)}
    </div>
  ));
}

function SoloGrid({ solo, offer }: { readonly solo: SoloView; readonly offer: Offer }): ReactNode {
  const t = useTranslate();
  const { white, black } = useView(({ deckSizes }) => deckSizes);
  return (
    <>
      <Deck color={white > 0 ? 'white' : 'black'} size={white + black} offer={offer} />
      <div className="inlay-solo-grid">
        {solo.locks.map((locks, column) => (
          <div
            key={column}
            className="inlay-locks"
            role="img"
            aria-label={t('Column {column}, {locks, plural, one {# lock} other {# locks}}', {
              column: column + 1,
              locks,
            })}
            data-open={flag(locks === 0)}
          >
            {locks > 0 && <Icon path={INLAY_ICONS.lock} />}
            <span>{t('{locks, plural, =0 {Open} other {#}}', { locks })}</span>
          </div>
        ))}
        {solo.grid.map((puzzle, slot) => (
          <OfferedCard key={slot} puzzle={puzzle} offer={offer} />
        ))}
      </div>
    </>
  );
}

function RecycleButton({ row, offer }: { readonly row: PuzzleColor; readonly offer: Offer }): ReactNode {
  const t = useTranslate();
  const reason = useActionZones(({ buttons }) => buttons.find(({ type }) => type === 'recycle')!.reason);
  return (
    <Tool
      icon={INLAY_ICONS.recycle}

      aria-label={t('Recycle {color, select, white {white} other {black}} row', { color: row })}
      aria-pressed={offer.recycledRow === row}
      data-row={row}
      data-press-once
      reason={reason}
      onClick={() => offer.toggleRecycle(row)}
    >
      {t('Recycle')}
    </Tool>
  );
}

/** The puzzles on offer: two rows with their decks, split in left and right for Relay, or the solo grid with its locks. */
export function PuzzleZone(): ReactNode {
  const t = useTranslate();
  const offer = useOffer();
  const hasControls = useHasControls();
  const isRelay = useView(({ relay }) => relay !== undefined);
  const solo = useView((view) => view.solo);
  return (
    <section
      className="inlay-market"
      data-zone="market"
      aria-label={t('Puzzles on offer')}
      onKeyDown={moveFocusByArrow}
    >
      <div className={solo ? 'inlay-solo' : 'inlay-rows'} data-relay={flag(isRelay)}>
        {isRelay && <Holders />}
        {solo ? <SoloGrid solo={solo} offer={offer} /> : <Rows offer={offer} />}
        {hasControls && (
          <section
            className="inlay-market-actions"
            data-zone="market-actions"
            aria-label={t('Puzzle actions')}
          >
            {!solo && COLORS.map((row) => <RecycleButton key={row} row={row} offer={offer} />)}
            <Tool as={ConfirmButton} icon={ICONS.check} data-primary="" data-press-once showReason={false}>
              {t('Confirm')}
            </Tool>
          </section>
        )}
      </div>
    </section>
  );
}
