import { layOutDraft, PIECES, shapeOf, type Piece } from '@turnsmith/inlay';
import { useTranslate } from '@turnsmith/react';
import type { CSSProperties, MouseEvent, ReactNode } from 'react';
import { isLegal } from '../hand/drafted-work.js';
import { aimAtCell } from '../hand/hand.js';
import { anchorOf, liesAs } from '../hand/landing.js';
import { useAttempt } from '../hand/use-attempt.js';
import { useMayAct } from '../hand/use-may-act.js';
import { usePieceDrag } from '../hand/use-piece-drag.js';
import { usePlacing } from '../hand/use-placing.js';
import { useWaitingPlacements } from '../hand/use-waiting-placements.js';
import { useActionState, useCreator, useDraftView, useManager, useMatSeat, useTargets } from '../hooks.js';
import { useMatOwner } from '../names.js';
import { focusCell } from '../player-zone/cells.js';
import { moveFocusByArrow } from '../table/arrow-keys.js';
import { flag, spot } from '../table/spots.js';
import { useHand, useSurface } from '../table/surface-context.js';
import { draftedTrade } from './drafted-trade.js';
import { Pile } from './pile.js';

/** The player's own pieces. One that is picked up can go onto a puzzle, or to the reserve in exchange. */
export function SupplyZone(): ReactNode {
  const t = useTranslate();
  const manager = useManager();
  const { hand, root } = useSurface();
  const mayAct = useMayAct();
  const placing = usePlacing();
  const attempt = useAttempt();
  const drag = usePieceDrag(placing);
  const exchange = useCreator('exchangePiece');
  const exchanges = useTargets('exchangePiece');
  const view = useDraftView();
  const seat = useMatSeat();
  const { name, you, isViewer } = useMatOwner();
  const trade = useActionState(draftedTrade);
  const isTradeLegal = useActionState(isLegal);
  const waiting = useWaitingPlacements();
  const held = useHand((state) => state.held);

  const { placements } = placing;
  const owned = view.players[seat]!.supply;
  const left = mayAct || waiting.length > 0 ? layOutDraft(view, [...waiting, ...placements]).supply : owned;
  const awaitsGive = exchange.isOpen && trade.take !== undefined && !isTradeLegal;
  const changeOf = (piece: Piece): number =>
    isTradeLegal && seat === view.activeSeat
      ? Number(piece === trade.take) - Number(piece === trade.give)
      : 0;
  const shown = PIECES.filter((piece) => owned[piece] > 0 || changeOf(piece) > 0);
  const canGive = (piece: Piece): boolean =>
    exchanges.some(({ give, take }) => give === piece && (!awaitsGive || take === trade.take));

  function pickUp(piece: Piece): void {
    if (left[piece] === 0)
      return placing.lift(placements.findLastIndex((drafted) => drafted.piece === piece));
    const isPlacing = placements.length > 0 || manager.state.actionType === 'master';
    const mayPlace = manager.actionZones.state.buttons.some(
      ({ type, enabled }) => type === 'place' && enabled,
    );
    if (isPlacing || (mayPlace && hand.fitsOf(piece).length > 0) || !canGive(piece)) placing.open();
    else attempt('exchangePiece', { give: piece, take: undefined });
    hand.hold(piece, piece === held?.piece ? held.shape : undefined);
  }

  function focusFirstFit(piece: Piece): void {
    const fits = hand.fitsOf(piece);
    const fit = fits.find(({ cells }) => liesAs(cells, hand.state.held?.shape ?? [])) ?? fits[0];
    if (!fit) return;
    hand.hold(piece, shapeOf(fit.cells));
    const cell = anchorOf(fit.cells);
    focusCell(root.current, fit.puzzle, cell);
    hand.aim(aimAtCell(fit.puzzle, cell));
  }

  function tap(event: MouseEvent, piece: Piece): void {
    if (awaitsGive) return exchange.modify({ give: piece });
    if (piece === held?.piece) return placing.putBack();
    pickUp(piece);
    hand.setCloseUp(hand.fitsOf(piece).length > 0 || placements.length > 0);
    if (event.detail === 0) focusFirstFit(piece);
  }

  return (
    <section
      className="inlay-supply"
      data-zone="supply"
      data-choosing={awaitsGive ? 'now' : undefined}
      aria-label={t('{you, select, true {Your} other {{name}’s}} pieces', { name, you: isViewer })}
      {...spot('pieces', seat)}
      onKeyDown={moveFocusByArrow}
    >
      <div
        className="inlay-piles"
        data-few={flag(shown.length <= 4)}
        style={{ '--count': Math.max(1, shown.length) } as CSSProperties}
      >
        <span className="inlay-caption" aria-hidden="true">
          {t('{you, select, true {Your} other {{name}’s}} pieces', { name, you })}
        </span>
        {shown.map((piece) => {
          const isUsable = mayAct && owned[piece] > 0;
          return (
            <Pile
              key={piece}
              place="supply"
              piece={piece}
              count={left[piece]}
              change={changeOf(piece)}
              shape={piece === held?.piece ? held.shape : undefined}
              isTarget={mayAct && (awaitsGive ? canGive(piece) : hand.fitsOf(piece).length > 0)}
              aria-pressed={piece === (held?.piece ?? trade.give)}
              aria-disabled={!isUsable}
              aria-keyshortcuts={String(PIECES.indexOf(piece) + 1)}
              onClick={isUsable ? (event) => tap(event, piece) : undefined}
              onPointerDown={isUsable ? (event) => drag(event, () => pickUp(piece)) : undefined}
            />
          );
        })}
      </div>
    </section>
  );
}
