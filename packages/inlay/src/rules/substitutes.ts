import { levelOf, PIECES, type Piece, type PieceCounts } from '../board/pieces.js';

/** What is in stock of this level and below, and of the nearest higher level that has any stock. */
function withinReach(reserve: PieceCounts, level: number): Piece[] {
  const options: Piece[] = [];
  let highest = level;
  for (const piece of PIECES) {
    if (reserve[piece] === 0) continue;
    if (levelOf(piece) > highest) {
      if (highest > level) break;
      highest = levelOf(piece);
    }
    options.push(piece);
  }
  return options;
}

/** What a player may have when `due` is owed: that piece while it is in stock, and otherwise its substitutes. */
export function rewardOptions(reserve: PieceCounts, due: Piece): Piece[] {
  if (reserve[due] > 0) return [due];
  const options = withinReach(reserve, levelOf(due));
  const peers = options.filter((piece) => levelOf(piece) === levelOf(due));
  return peers.length > 0 ? peers : options;
}

/** What the `takePiece` action may take: an `O1`, or its substitutes. */
export function takePieceOptions(reserve: PieceCounts): Piece[] {
  return rewardOptions(reserve, 'O1');
}

/** What `give` may be exchanged for. */
export function exchangeOptions(reserve: PieceCounts, give: Piece): Piece[] {
  return withinReach(reserve, levelOf(give)).filter((piece) => piece !== give);
}
