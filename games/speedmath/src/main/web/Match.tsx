import { Stage, useMatch, useRoom } from "parlor/kit";
import { announcementsOf } from "./commentary";
import { Racing, Watching } from "./Race";
import { ScorePage } from "./ScorePage";
import { useTiming } from "./timing";
import type { SpeedMathMatch, SpeedMathSeatView, SpeedMathTable } from "./wire";

export function Match() {
  const match = useMatch<SpeedMathTable, SpeedMathSeatView>();
  if (!match) return null;
  return (
    <Stage
      className="speedmath sm-arena"
      scene={match.table.over}
      announcements={announcementsOf(match)}
    >
      <Scene {...match} />
    </Stage>
  );
}

function Scene(match: SpeedMathMatch) {
  const { view, table, you } = match;
  const timing = useTiming(view, table, useRoom().info.matchId);
  if (table.over) return <ScorePage {...match} />;
  if (!timing) return null;
  if (!you?.asked) return <Watching {...match} timing={timing} />;
  // The step that a seat began with tells one match from the next.
  return <Racing key={you.step - you.score} {...match} you={you} timing={timing} />;
}
