import "./speedmath.css";
import { type Shown, Stage, useMatch, useRoom } from "parlor/kit";
import { newsOf } from "./commentary";
import { Racing, Watching } from "./Race";
import { ScorePage } from "./ScorePage";
import { useTiming } from "./timing";

export function Match() {
  const shown = useMatch("speedmath");
  if (!shown) return null;
  return (
    <Stage look="speedmath sm-arena" scene={shown.table.over} news={newsOf(shown)}>
      <Scene {...shown} />
    </Stage>
  );
}

function Scene(shown: Shown<"speedmath">) {
  const { view, table, you } = shown;
  const timing = useTiming(view, table, useRoom().info.matchId);
  if (table.over) return <ScorePage {...shown} />;
  if (!timing) return null;
  if (!you?.asked) return <Watching {...shown} timing={timing} />;
  // The step that a seat began with tells one match from the next.
  return <Racing key={you.step - you.score} {...shown} you={you} timing={timing} />;
}
