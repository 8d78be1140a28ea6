import { PIECES, type Piece } from '@turnsmith/inlay';
import { useTranslate } from '@turnsmith/react';
import { useEffect, type PointerEvent, type ReactNode } from 'react';
import { PieceIcon } from '../art/piece.js';
import { useAttempt } from '../hand/use-attempt.js';
import { useMayAct } from '../hand/use-may-act.js';
import { draftedPlacements } from '../hand/use-placing.js';
import { useActionState, useCreator, useManager, useTargets, useView } from '../hooks.js';
import { moveFocusByArrow } from '../table/arrow-keys.js';
import { findSpots, isOnOwnSide, spotName } from '../table/spots.js';
import { useHand, useSurface } from '../table/surface-context.js';
import { draftedTrade } from './drafted-trade.js';
import { Pile } from './pile.js';

/** The common pieces: take one, exchange for one, or choose a reward. */
export function ReserveZone(): ReactNode {
  const t = useTranslate();
  const manager = useManager();
  const { hand, pointer, root } = useSurface();
  const attempt = useAttempt();
  useCreator('takePiece');
  const exchange = useCreator('exchangePiece');
  const reward = useCreator('reward');
  const isAsked = useMayAct() || reward.isOpen;
  const reserve = useView((view) => view.reserve);
  const trade = useActionState(draftedTrade);
  const isPlacing = useActionState((state) => draftedPlacements(state).length > 0);
  const give = useHand((state) => state.held?.piece) ?? trade.give;
  const takes = useTargets('takePiece');
  const exchanges = useTargets('exchangePiece');
  const rewards = useTargets('reward');

  useEffect(() => {
    // A reward is the only thing to do, so the focus goes to it, unless it is elsewhere in the host's page.
    const [table, active] = [root.current!, document.activeElement];
    if (rewards.length === 0 || manager.state.actionType !== 'reward') return;
    if (!table.contains(active) && !active?.contains(table)) return;
    const options = findSpots(table, 'reserve').filter((pile) => 'target' in pile.dataset);
    if (!options.some((pile) => pile === active)) options[0]?.focus({ preventScroll: true });
  }, [rewards, manager, root]);

  const mustChoose = (reward.isOpen || exchange.isOpen) && !trade.take;
  const choosing = mustChoose ? 'now' : reward.isOpen || (give && !isPlacing) ? 'maybe' : undefined;
  const isFree = (piece: Piece): boolean => takes.some((target) => target?.piece === piece);

  function isTarget(piece: Piece): boolean {
    if (reward.isOpen) return rewards.some((move) => move?.type === 'chooseReward' && move.piece === piece);
    if (isPlacing) return false;
    return give ? exchanges.some((pair) => pair.give === give && pair.take === piece) : isFree(piece);
  }

  function choose(piece: Piece, offered: Piece | undefined): void {
    hand.putDown();
    if (reward.isOpen) reward.modify({ type: 'chooseReward', piece });
    else if (!offered && isFree(piece)) attempt('takePiece', { piece });
    else attempt('exchangePiece', { give: offered, take: piece });
  }

  function tap(piece: Piece): void {
    if (piece === trade.take && !reward.isOpen) manager.cancel();
    else choose(piece, give);
  }

  function grab(event: PointerEvent, piece: Piece): void {
    pointer.press(event, {
      lift: () => hand.carry(<PieceIcon piece={piece} />),
      drop(target) {
        const under = PIECES.find((own) => own === spotName(target, 'supply'));
        if (isOnOwnSide(target)) choose(piece, isFree(piece) ? undefined : (under ?? give));
      },
    });
  }

  return (
    <section
      className="inlay-reserve"
      data-zone="reserve"
      data-choosing={choosing}
      aria-label={t('Reserve')}
      onKeyDown={moveFocusByArrow}
    >
      <div className="inlay-piles">
        <span className="inlay-caption" aria-hidden="true">
          {t('Reserve')}
        </span>
        {PIECES.map((piece) => (
          <Pile
            key={piece}
            place="reserve"
            piece={piece}
            count={reserve[piece]}
            isTarget={isTarget(piece)}
            aria-pressed={piece === trade.take}
            aria-disabled={!isAsked}
            onClick={isAsked ? () => tap(piece) : undefined}
            onPointerDown={isAsked && reserve[piece] > 0 ? (event) => grab(event, piece) : undefined}
          />
        ))}
      </div>
    </section>
  );
}
