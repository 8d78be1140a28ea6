import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { classNames } from './class-names.js';

/** One end of a flight. */
export interface FlightStop {
  /** On the screen, as from `getBoundingClientRect`. */
  readonly box: DOMRect;
  /** The piece's width there. Default: that of a box of the piece's shape, and small at any other, such as a seat's panel. */
  readonly width?: number;
  readonly isFaceDown?: boolean;
  /** At the end: the piece itself, which stays unseen until its copy lands. Without one, the copy fades. */
  readonly piece?: Element;
}

interface FlightProps {
  /** Measure it before the move is drawn. Each new object starts a flight. */
  readonly from: FlightStop;
  /** Is asked once the move has been drawn. With no answer, nothing flies. */
  readonly to: (root: HTMLElement) => FlightStop | undefined;
  readonly milliseconds: number;
  /** In milliseconds. */
  readonly delay?: number;
  /** Whether it is in sight during the delay. What comes out of a deck is not. */
  readonly waits?: boolean;
  /** Whether it is shown off for the first half of its time. */
  readonly lingers?: boolean;
  /** The piece's other side, if it may turn over. */
  readonly back?: ReactNode;
  readonly onLanded?: () => void;
  readonly className?: string;
  /** The piece, filling its width. */
  readonly children: ReactNode;
}

const EASING = 'cubic-bezier(0.3, 0, 0.2, 1)';
/** A piece's height at a box of another shape, in pixels. */
const SMALL = 28;

/** `ratio` is the piece's width over its height. */
function widthAt({ box, width }: FlightStop, ratio: number): number {
  const isSameShape = Math.abs(box.width / box.height / ratio - 1) < 0.15;
  return width ?? (isSameShape ? box.width : SMALL * Math.min(ratio, 2));
}

/** A copy of a piece on its way across a `TableRoot`. The table beneath already shows the new position, and takes input meanwhile. */
export function Flight(props: FlightProps): ReactNode {
  const { from, to, milliseconds, delay = 0, waits, lingers, back, onLanded, className, children } = props;
  const copy = useRef<HTMLSpanElement>(null);

  const fly = useEffectEvent((start: FlightStop): Animation[] => {
    const element = copy.current!;
    const root = element.closest<HTMLElement>('.tk-root')!;
    const end = to(root);
    if (!end) {
      onLanded?.();
      return [];
    }
    const [picture, origin] = [element.getBoundingClientRect(), root.getBoundingClientRect()];
    const ratio = picture.width / picture.height;
    // Drawn at its largest, so that it is never blurred.
    const width = Math.max(widthAt(start, ratio), widthAt(end, ratio));
    element.style.width = `${width}px`;
    const poseAt = (stop: FlightStop, zoom = 1): string => {
      const x = stop.box.x + (stop.box.width - width) / 2 - origin.x;
      const y = stop.box.y + (stop.box.height - width / ratio) / 2 - origin.y;
      return `translate(${x}px, ${y}px) scale(${(widthAt(stop, ratio) / width) * zoom})`;
    };
    const pauses = lingers ? [0.2, 0.5] : [];
    const frames: Keyframe[] = [
      { transform: poseAt(start), opacity: 1, easing: EASING },
      ...pauses.map((offset) => ({ transform: poseAt(start, 1.08), offset, easing: EASING })),
      { opacity: 1, offset: 0.85 },
      { transform: poseAt(end), opacity: end.piece ? 1 : 0 },
    ];
    const timing = { duration: milliseconds, delay, fill: waits ? 'backwards' : 'none' } as const;
    const flight = element.animate(frames, timing);
    flight.onfinish = () => onLanded?.();

    const animations = [flight];
    if (end.piece) animations.push(end.piece.animate({ opacity: [0, 0] }, delay + milliseconds));
    if (back) {
      const transform = [start, end].map(({ isFaceDown }) => `rotateY(${isFaceDown ? 180 : 0}deg)`);
      animations.push(element.firstElementChild!.animate({ transform }, { ...timing, easing: EASING }));
    }
    return animations;
  });
  useLayoutEffect(() => {
    const animations = fly(from);
    return () => animations.forEach((animation) => animation.cancel());
  }, [from]);

  return (
    <span
      ref={copy}
      className={classNames('tk-flying', className)}
      data-lingers={lingers || undefined}
      aria-hidden="true"
    >
      {back ? (
        <span className="tk-sides">
          <span>{children}</span>
          <span>{back}</span>
        </span>
      ) : (
        children
      )}
    </span>
  );
}
