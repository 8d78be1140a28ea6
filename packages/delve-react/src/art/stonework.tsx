import type { ReactNode } from 'react';

const CRACKS = [
  '',
  'M18 4l8 20-7 12 9 10',
  '',
  '',
  'M96 62l-17 5-6 12-12 3',
  '',
  '',
  'M30 72h.1M38 78h.1M68 28h.1',
];
const PATCH = 7;

/** Scatters variants over the patch without a visible rhythm. */
function variantAt(x: number, y: number, count: number): number {
  return ((Math.imul(x + 1, 73_856_093) ^ Math.imul(y + count, 19_349_663)) >>> 7) % count;
}

function Flagstone({ x, y }: { readonly x: number; readonly y: number }): ReactNode {
  return (
    <g transform={`translate(${x * 100} ${y * 100})`}>
      <rect x="2" y="2" width="96" height="96" rx="9" fill={`var(--delve-floor-${variantAt(x, y, 3)})`} />
      <path d="M12 7h76" stroke="#fff" strokeOpacity="0.1" strokeWidth="3" strokeLinecap="round" />
      <path d={CRACKS[variantAt(x, y, CRACKS.length)]} className="delve-crack" />
    </g>
  );
}

/** The fills `#{id}-floor`, `#{id}-rock` and `#{id}-wall`. */
export function Stonework({ id }: { readonly id: string }): ReactNode {
  return (
    <>
      <pattern id={`${id}-floor`} width={PATCH * 100} height={PATCH * 100} patternUnits="userSpaceOnUse">
        <rect width={PATCH * 100} height={PATCH * 100} fill="var(--delve-mortar)" />
        {Array.from({ length: PATCH * PATCH }, (_, index) => (
          <Flagstone key={index} x={index % PATCH} y={Math.floor(index / PATCH)} />
        ))}
      </pattern>
      <pattern id={`${id}-rock`} width="200" height="200" patternUnits="userSpaceOnUse">
        <rect width="200" height="200" fill="var(--delve-rock)" />
        <path
          d="M14 30l26-14 24 10-6 22-30 6zM120 18l34-4 18 22-24 14-26-10zM70 92l28-12 26 16-12 24-34-2zM10 130l24-8 16 20-14 20-24-8zM140 140l30-10 20 20-12 26-32-6zM70 164l24-4 10 18-26 10zM160 78l22 2 4 20-24 2z"
          fill="var(--delve-rock-fleck)"
        />
      </pattern>
      <pattern id={`${id}-wall`} width="100" height="100" patternUnits="userSpaceOnUse">
        <rect width="100" height="100" fill="var(--delve-wall-joint)" />
        <path
          d="M2 54h46v20H2zm50 0h46v20H52zM0 78h23v20H0zm27 0h46v20H27zm50 0h23v20H77z"
          fill="var(--delve-wall)"
        />
        <path d="M2 55h46m4 0h46M0 79h23m4 0h46m4 0h23" stroke="#fff" strokeOpacity="0.16" strokeWidth="3" />
      </pattern>
    </>
  );
}
