import "./line-chart.css";
import type { TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { textScale } from "../browser/textSize";
import { figure, useStore, useWidth } from "../lib";

const HEIGHT = 168;
const INSET = { top: 10, right: 10, bottom: 10 };
/** The room for the figures of the scale, at the usual text size. */
const SCALE_WIDTH = 40;
const GRID_LINES = 4;
/** Any closer, in pixels, and dots would hide the line. */
const DOT_SPACING = 10;

export interface ChartPoint {
  /** Where it lies along the bottom, such as a date. */
  label: string;
  value: number;
}

interface LineChartProps {
  /** What the values are, such as "Score". */
  name: string;
  /** Oldest first, and at least one. They are spaced evenly. */
  points: ChartPoint[];
}

/** Whole numbers over time. A pointer, the arrow keys or a screen reader can visit each point. */
export function LineChart({ name, points }: LineChartProps) {
  const plot = useRef<HTMLDivElement>(null);
  const width = useWidth(plot);
  const [visited, visit] = useState<number>();
  const last = points.length - 1;
  const current = Math.min(visited ?? last, last);
  const shown = points[current];

  const values = points.map(({ value }) => value);
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const { low, high, ticks } = scaleFor(lowest, highest);
  const left = SCALE_WIDTH * useStore(textScale);
  const span = width - left - INSET.right;
  const x = (index: number) => left + span * (last > 0 ? index / last : 0.5);
  const y = (value: number) =>
    INSET.top + ((HEIGHT - INSET.top - INSET.bottom) * (high - value)) / (high - low);
  const line = values.map((value, index) => `${x(index)},${y(value)}`).join(" ");

  function follow({ clientX, currentTarget }: TargetedPointerEvent<HTMLElement>) {
    const along = (clientX - currentTarget.getBoundingClientRect().left - left) / span;
    visit(Math.max(0, Math.round(along * last)));
  }

  if (!shown) return null;
  return (
    <figure class="line-chart tabular">
      <figcaption class="row">
        <b class="grow">
          {name} {figure(shown.value)}
        </b>
        <small class="muted">{shown.label}</small>
      </figcaption>
      <div
        ref={plot}
        class="line-chart-plot"
        onPointerDown={follow}
        onPointerMove={follow}
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && visit(undefined)}
      >
        <svg
          height={HEIGHT}
          role="img"
          aria-label={`${name} over time: lowest ${lowest}, highest ${highest}, latest ${values[last]}`}
        >
          {ticks.map((tick) => (
            <g key={tick} transform={`translate(0 ${y(tick)})`}>
              <line x1={left} x2={left + span} />
              <text x={left - 10}>{figure(tick)}</text>
            </g>
          ))}
          <polygon points={`${x(0)},${y(low)} ${line} ${x(last)},${y(low)}`} />
          <polyline points={line} />
          {span / points.length > DOT_SPACING &&
            values.map((value, index) => <circle key={index} cx={x(index)} cy={y(value)} r={3} />)}
          <circle class="current" cx={x(current)} cy={y(shown.value)} r={6} />
        </svg>
        <input
          type="range"
          class="unseen"
          aria-label={`${name}, point by point`}
          aria-valuetext={`${figure(shown.value)}, ${shown.label}`}
          min={0}
          max={last}
          value={current}
          onInput={({ currentTarget }) => visit(currentTarget.valueAsNumber)}
        />
      </div>
    </figure>
  );
}

/** Round numbers that enclose the values, a step of 1, 2 or 5 times a power of ten apart. */
function scaleFor(lowest: number, highest: number) {
  const rough = Math.max(1, (highest - lowest) / GRID_LINES);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
  const low = Math.floor(lowest / step) * step;
  const high = Math.max(low + step, Math.ceil(highest / step) * step);
  const ticks = Array.from({ length: (high - low) / step + 1 }, (_, index) => low + index * step);
  return { low, high, ticks };
}
