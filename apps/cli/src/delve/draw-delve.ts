import { delveOutcome, describeTreasure, type Treasure } from '@turnsmith/delve';
import { drawTitleBar } from '../play/pages.js';
import { drawFrame, type Area, type Canvas, type Span } from '../terminal/canvas.js';
import { ACCENT, BACKDROP, BAD, GOOD, PLAIN, QUIET, STRONG } from '../terminal/palette.js';
import { drawMap, drawMinimap, type MapScene } from './map-art.js';

export interface DelveScene extends MapScene {
  readonly chosenTreasure: Treasure | null;
  /** The steps that this turn began with. */
  readonly stride: number;
}

/** Room for the default dungeon at one dot a tile. */
const MINIMAP = { width: 34, height: 16 };
const MOST_HEARTS = 6;

function drawStatus(canvas: Canvas, { view, stride }: DelveScene): void {
  const { lives, keys, gold } = view.hero;
  const hearts = lives > 0 && lives <= MOST_HEARTS ? '♥'.repeat(lives) : String(lives);
  const steps = '●'.repeat(view.stepsLeft).padEnd(stride, '○');
  const item = (label: string, value: Span): Span[] => [[`  ${label} `, QUIET], value];
  canvas.spans(drawTitleBar(canvas, 'Delve'), 0, [
    ...item('Lives', [hearts, BAD]),
    ...item('Keys', [String(keys), ACCENT]),
    ...item('Gold', [String(gold), ACCENT]),
    ...item('Steps', [steps, GOOD]),
    ...item('Turn', [String(view.turn + 1), STRONG]),
    ...item('Score', [String(delveOutcome(view).scores[0]), STRONG]),
  ]);
}

function drawChest(canvas: Canvas, over: Area, { view, chosenTreasure }: DelveScene): void {
  const size = { width: canvas.width, height: view.offer.length + 4 };
  const box = { ...size, x: 0, y: over.y + over.height - size.height };
  canvas.fill(box, { bg: BACKDROP });
  drawFrame(canvas, box, 'target');
  canvas.write(box.x + 2, box.y, ' Choose one treasure ', ACCENT);
  for (const [index, treasure] of view.offer.entries()) {
    const { name, effect } = describeTreasure(treasure, view.hero);
    const isChosen = treasure === chosenTreasure;
    canvas.spans(box.x + 2, box.y + 2 + index, [
      [`${isChosen ? '►' : ' '} ${index + 1} ${name.padEnd(17)}`, isChosen ? ACCENT : STRONG],
      [effect, isChosen ? PLAIN : QUIET],
    ]);
  }
}

/** Returns the first row below the map. */
export function drawDelve(canvas: Canvas, scene: DelveScene): number {
  const logRows = Math.min(8, 3 + ((canvas.height - 24) >> 2));
  const map = { x: 0, y: 1, width: canvas.width - MINIMAP.width, height: canvas.height - 4 - logRows };
  drawStatus(canvas, scene);
  drawMap(canvas, map, scene);
  const minimap = { ...MINIMAP, x: map.width, y: 1 };
  drawFrame(canvas, minimap, 'plain');
  canvas.write(minimap.x + 2, minimap.y, ' Explored ', QUIET);
  drawMinimap(
    canvas,
    { x: minimap.x + 1, y: 2, width: MINIMAP.width - 2, height: MINIMAP.height - 2 },
    scene.view,
  );
  if (scene.view.offer.length > 0) drawChest(canvas, map, scene);
  return map.y + map.height;
}
