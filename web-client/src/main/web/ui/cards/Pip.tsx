import "./deck.css";
import { SUIT_NAMES, type Suit } from "./cards";

/** Each fills a square of 100. Text symbols would turn into emoji on some phones. */
const SHAPES: Record<Suit, string> = {
  S: "M50 2C38 22 6 37 6 60c0 21 26 28 40 11-1 12-5 20-13 27h34c-8-7-12-15-13-27 14 17 40 10 40-11C94 37 62 22 50 2z",
  H: "M50 96C38 75 4 58 4 31 4 4 41-3 50 25 59-3 96 4 96 31c0 27-34 44-46 65z",
  D: "M50 1Q67 28 90 50 67 72 50 99 33 72 10 50 33 28 50 1z",
  C: "M35 41a22 22 0 1 1 30 0 22 22 0 1 1-11 29c0 13 5 21 13 28H33c8-7 13-15 13-28a22 22 0 1 1-11-29z",
};

interface PipProps {
  suit: Suit;
  /** Its centre, in the units of the surrounding picture. */
  x: number;
  y: number;
  size: number;
  fill?: string;
}

/** A suit's shape within an SVG picture. */
export function Pip({ suit, x, y, size, fill = "currentColor" }: PipProps) {
  const place = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`;
  return <path d={SHAPES[suit]} transform={place} fill={fill} />;
}

/** A suit within a line of text, on a spot of ivory so that it keeps its colour anywhere. */
export function SuitMark({ suit }: { suit: Suit }) {
  return (
    <svg
      class={`suit-mark suit-${suit}`}
      viewBox="0 0 100 100"
      role="img"
      aria-label={SUIT_NAMES[suit]}
    >
      <Pip suit={suit} x={50} y={50} size={66} />
    </svg>
  );
}
