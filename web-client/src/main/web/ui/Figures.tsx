import "./figures.css";
import { figure } from "../lib";

interface FiguresProps {
  /** By label. One that is missing shows as a dash. */
  figures: Record<string, number | undefined>;
}

export function Figures({ figures }: FiguresProps) {
  return (
    <dl class="figures">
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt class="muted">{label}</dt>
          <dd>{value === undefined ? "–" : figure(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The few figures that head a page, in one row. */
export function Totals({ name, figures }: FiguresProps & { name: string }) {
  return (
    <section class="totals panel" aria-label={name}>
      <Figures figures={figures} />
    </section>
  );
}
