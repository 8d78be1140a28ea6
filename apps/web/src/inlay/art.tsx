import type { ReactNode } from 'react';

/** Outlines in cells, from the top left of the shape. */
const SHAPES = {
  single: {
    corners: [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
    ],
    color: '#f7c531',
  },
  domino: {
    corners: [
      [0, 0],
      [1, 0],
      [1, 2],
      [0, 2],
    ],
    color: '#4cb963',
  },
  bar: {
    corners: [
      [0, 0],
      [3, 0],
      [3, 1],
      [0, 1],
    ],
    color: '#3d8fe8',
  },
  corner: {
    corners: [
      [0, 0],
      [2, 0],
      [2, 1],
      [1, 1],
      [1, 2],
      [0, 2],
    ],
    color: '#f58a2e',
  },
  square: {
    corners: [
      [0, 0],
      [2, 0],
      [2, 2],
      [0, 2],
    ],
    color: '#e8504a',
  },
  tee: {
    corners: [
      [0, 0],
      [3, 0],
      [3, 1],
      [2, 1],
      [2, 2],
      [1, 2],
      [1, 1],
      [0, 1],
    ],
    color: '#f078b4',
  },
};

const CARDS = {
  white: { face: '#fffaf0', edge: '#cdbd9c', ink: '#3a342b', wall: '#9d8a66', floor: '#d9caa8' },
  black: { face: '#3f444c', edge: '#1a1c20', ink: '#f6efe0', wall: '#060607', floor: '#1b1d22' },
};

/** A clockwise outline, moved inwards so that its round stroke ends where the cells do. */
function inset(corners: readonly number[][], by: number): string {
  return corners
    .map(([x, y], index) => {
      const [before, after] = [corners.at(index - 1)!, corners[(index + 1) % corners.length]!];
      return [x! - by * Math.sign(after[1]! - before[1]!), y! + by * Math.sign(after[0]! - before[0]!)];
    })
    .join(' ');
}

interface PieceProps {
  readonly shape: keyof typeof SHAPES;
  readonly transform: string;
  /** How far above the table it is held. */
  readonly lift?: number;
}

function Piece({ shape, transform, lift = 0.1 }: PieceProps): ReactNode {
  const { corners, color } = SHAPES[shape];
  const side = `color-mix(in oklab, ${color} 70%, #000)`;
  const body = inset(corners, 0.2);
  return (
    <g transform={transform} strokeWidth="0.32">
      <polygon
        points={body}
        opacity="0.22"
        stroke="#000"
        transform={`translate(${lift / 2} ${lift + 0.08})`}
      />
      <polygon points={body} style={{ fill: side, stroke: side }} transform="translate(0 0.06)" />
      <g transform="translate(0 -0.06)">
        <polygon points={body} fill={color} stroke={color} />
        <polygon
          points={body}
          fill="#fff"
          fillOpacity="0.14"
          stroke="#fff"
          strokeOpacity="0.4"
          strokeWidth="0.05"
        />
      </g>
    </g>
  );
}

interface CardProps {
  readonly color: keyof typeof CARDS;
  readonly points: number;
  readonly recess: string;
  readonly transform: string;
  readonly children: ReactNode;
}

function Card({ color, points, recess, transform, children }: CardProps): ReactNode {
  const { face, edge, ink, wall, floor } = CARDS[color];
  const outline = { x: -0.3, y: -1.5, width: 5.6, height: 6.8, rx: 0.5 };
  return (
    <g transform={transform}>
      <rect {...outline} opacity="0.16" transform="translate(0.12 0.4)" />
      <rect {...outline} fill={edge} transform="translate(0 0.16)" />
      <rect {...outline} fill={face} />
      <text x="0.2" y="-0.25" fill={ink} fontSize="1.15" fontWeight="900" textRendering="geometricPrecision">
        {points}
      </text>
      <path d={recess} fill={wall} stroke={wall} strokeWidth="0.1" />
      <path d={recess} fill={floor} transform="translate(2.5 2.58) scale(0.97 0.95) translate(-2.47 -2.5)" />
      {children}
    </g>
  );
}

export function InlayArt(): ReactNode {
  return (
    <svg className="inlay-art" viewBox="0 0 22 10" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <g strokeLinejoin="round">
        <Card
          color="black"
          points={3}
          recess="M1 0h2v1h1v1h1v1H4v1H1z"
          transform="translate(11.2 2.5) rotate(8)"
        >
          <Piece shape="domino" transform="translate(4.3 -1.2) scale(0.45)" />
          <Piece shape="square" transform="translate(1 0)" />
          <Piece shape="bar" transform="translate(1 3)" />
        </Card>
        <Card color="white" points={2} recess="M1 1h3v2H3v1H1z" transform="translate(4.9 3.4) rotate(-7)">
          <Piece shape="tee" transform="translate(3.5 -1.2) scale(0.45)" />
          <Piece shape="corner" transform="translate(1 1)" />
        </Card>
        <Piece shape="tee" transform="translate(0.7 5.7) rotate(-16)" />
        <Piece shape="single" transform="translate(2.3 2.2) rotate(18)" />
        <Piece shape="domino" transform="translate(19.4 6) rotate(32)" />
        <g className="inlay-art-held">
          <Piece shape="corner" transform="translate(18.2 2) rotate(-14)" lift={0.45} />
        </g>
      </g>
    </svg>
  );
}
