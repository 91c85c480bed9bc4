import "./speedmath.css";
import type { SpeedMathSeatView, SpeedMathTable } from "protocol";
import { useStore } from "../../lib/store";
import type { TimedView } from "../../rooms/Attendance";
import { contestantOf, useRoom } from "../../rooms/room";
import { Racing, Watching } from "./Race";
import { ScorePage } from "./ScorePage";
import { useTiming } from "./timing";

export function Match() {
  const view = useStore(useRoom().attendance.view);
  if (view?.table.game !== "speedmath") return null;
  const you = view.you?.kind === "speedmath" ? view.you : undefined;
  return (
    <div class="speedmath sm-arena after-dark">
      <h1 class="unseen">Speed Math</h1>
      <Stage view={view} table={view.table} you={you} />
    </div>
  );
}

interface StageProps {
  view: TimedView;
  table: SpeedMathTable;
  you?: SpeedMathSeatView;
}

function Stage({ view, table, you }: StageProps) {
  const { info } = useRoom();
  const timing = useTiming(view, table, info.matchId);
  const nameOf = (seat: number) => contestantOf(info.seats[seat]);
  const shown = { table, mySeat: you?.seat, nameOf };
  if (table.over) return <ScorePage {...shown} />;
  if (!timing) return null;
  if (!you?.asked) return <Watching timing={timing} {...shown} />;
  // The step that a seat began with tells one match from the next.
  return <Racing key={you.step - you.score} you={you} timing={timing} {...shown} />;
}
