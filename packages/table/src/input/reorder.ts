// Dragging a piece along its hand. Only the piece and the slot that it would take change, and React draws nothing.
import { followGesture } from './gesture.js';

/** Up to here a press is a tap, as it is to a phone's browser. */
const TAP_DISTANCE = 15;
/** How far beside the hand a pointer still counts as in it, so that the first and last slot are easy to reach. */
const SIDE_SLACK = 60;

function isOver({ left, right, top, bottom }: DOMRect, { clientX: x, clientY: y }: PointerEvent): boolean {
  return x > left - SIDE_SLACK && x < right + SIDE_SLACK && y > top - TAP_DISTANCE && y < bottom + SIDE_SLACK;
}

/**
 * Follows a press on a slot of a hand. Within the hand it reorders and picks nothing. Once it leaves the hand, it is
 * the table's drag, which plays the piece. Gives the function that ends it.
 */
export function startReorder(
  slot: HTMLElement,
  press: PointerEvent,
  onDrop: (index: number) => void,
): () => void {
  const slots = [...slot.parentElement!.children] as HTMLElement[];
  const hand = slot.parentElement!.getBoundingClientRect();
  const boxes = slots.map((each) => each.getBoundingClientRect());
  const from = slots.indexOf(slot);
  let to: number | undefined;

  const aimAt = (index: number | undefined): void => {
    if (index === to) return;
    if (to !== undefined) delete slots[to]!.dataset.yields;
    to = index;
    if (to !== undefined && to !== from) slots[to]!.dataset.yields = to < from ? 'right' : 'left';
  };
  const end = (): void => {
    stopFollowing();
    aimAt(undefined);
    slot.style.translate = '';
    delete slot.dataset.moving;
  };
  const stopFollowing = followGesture({
    isUnderWay: () => to !== undefined,
    onMove(event) {
      if (event.pointerId !== press.pointerId) return;
      if (!isOver(hand, event)) return end();
      event.stopPropagation();
      const [right, down] = [event.clientX - press.clientX, event.clientY - press.clientY];
      if (to === undefined) {
        if (Math.hypot(right, down) <= TAP_DISTANCE) return;
        slot.dataset.moving = '';
      }
      slot.style.translate = `${right}px ${down}px`;
      const [x, y] = [boxes[from]!.x + right, boxes[from]!.y + down];
      const distances = boxes.map((box) => Math.hypot(box.x - x, box.y - y));
      aimAt(distances.indexOf(Math.min(...distances)));
    },
    onRelease({ pointerId, type }) {
      if (pointerId !== press.pointerId) return;
      const index = to;
      end();
      if (type === 'pointerup' && index !== undefined && index !== from) onDrop(index);
    },
  });
  return end;
}
