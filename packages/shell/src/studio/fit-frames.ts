export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Around each frame: the gap beside it, and its heading with the gap below. */
const MARGIN: Size = { width: 10, height: 48 };
/** Below this nothing can be read, so the frames scroll instead. */
const LEAST_SCALE = 0.24;

/** The largest scale, up to 1, at which `count` frames fit into `room`, in any number of rows. */
export function scaleToFit(room: Size, frame: Size, count: number): number {
  const scales = Array.from({ length: count }, (_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(count / (index + 1))];
    return Math.min(
      (room.width / columns - MARGIN.width) / frame.width,
      (room.height / rows - MARGIN.height) / frame.height,
    );
  });
  return Math.min(1, Math.max(LEAST_SCALE, ...scales));
}
