import {
  Button,
  counted,
  Interjection,
  RoundBar,
  type Shown,
  Stage,
  useMatch,
  useRoom,
} from "parlor/kit";
import { useEffect, useRef, useState } from "preact/hooks";
import type { MemeTable } from "protocol";
import { AfterOneRound } from "./AfterOneRound";
import { finalNewsOf, roundLabelOf, roundNewsOf } from "./commentary";
import { Finale } from "./Finale";
import { Round } from "./Round";
import { Scores } from "./Scores";

/** As long as the server shows the other rounds' results. */
const LAST_REVEAL_MILLIS = 8_000;

export function Match() {
  const { info } = useRoom();
  const shown = useMatch("meme");
  return shown ? <Comic key={info.matchId} {...shown} /> : null;
}

function Comic(shown: Shown<"meme">) {
  const { view, table, you, cast } = shown;
  const { act } = useRoom();
  const { phase, rounds, players, result } = table;
  const group = players.length > 1;
  const oneRoundAlone = rounds === 1 && !group && !!result;
  const [lingering, moveOn] = useLastReveal(table, group);
  if (phase === "over" && !lingering && !oneRoundAlone) {
    return (
      <Stage look="meme-game" scene="finale" news={finalNewsOf(shown)}>
        <Finale table={table} cast={cast} />
      </Stage>
    );
  }
  return (
    <Stage look="meme-game" scene={phase} news={roundNewsOf(shown)}>
      <div class="meme-stage">
        <RoundBar label={roundLabelOf(table)} view={view} resting={phase === "revealing"}>
          {!group && rounds > 1 && <b>{counted(players[0]?.score ?? 0, "point")}</b>}
          {!you && <small class="muted">Watching</small>}
        </RoundBar>
        {group && <Scores table={table} cast={cast} />}
        {!you && <Interjection>{null}</Interjection>}
        <Round key={table.picture.url} table={table} you={you} cast={cast}>
          {oneRoundAlone && <AfterOneRound />}
          {phase === "over" && !oneRoundAlone && (
            <Button kind="primary" onClick={moveOn}>
              {group ? "See who won" : "See your score"}
            </Button>
          )}
          {phase === "revealing" && you?.asked && (
            <Button
              kind="primary"
              onClick={() => act({ type: "room.move", step: you.step, move: { type: "nextMeme" } })}
            >
              Next picture
            </Button>
          )}
        </Round>
      </div>
    </Stage>
  );
}

/**
 * Whether the last round's result is still on show, and a way to end that. The match is over by
 * then, so a reload goes straight to the finale.
 */
function useLastReveal({ phase, result }: MemeTable, timed: boolean): [boolean, () => void] {
  const watchedChoosing = useRef(false);
  const [seen, setSeen] = useState(false);
  if (phase !== "over") watchedChoosing.current = phase === "choosing";
  const lingering = phase === "over" && !!result && watchedChoosing.current && !seen;
  useEffect(() => {
    if (!lingering || !timed) return;
    const timer = setTimeout(() => setSeen(true), LAST_REVEAL_MILLIS);
    return () => clearTimeout(timer);
  }, [lingering, timed]);
  return [lingering, () => setSeen(true)];
}
