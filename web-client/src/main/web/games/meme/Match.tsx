import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Countdown as Clock, MemeSeatView, MemeTable } from "protocol";
import { useStore } from "../../lib/store";
import { counted } from "../../lib/text";
import { Countdown } from "../../party/Countdown";
import { contestantOf, useRoom } from "../../rooms/room";
import { Button } from "../../ui/Button";
import { AfterOneRound } from "./AfterOneRound";
import { announcementOf } from "./commentary";
import { Finale } from "./Finale";
import { Round } from "./Round";
import { Scores } from "./Scores";

/** As long as the server shows the other rounds' results. */
const LAST_REVEAL_MILLIS = 8_000;

export function Match() {
  const { attendance, info } = useRoom();
  const view = useStore(attendance.view);
  if (view?.table.game !== "meme") return null;
  const you = view.you?.kind === "meme" ? view.you : undefined;
  return (
    <Stage
      key={info.matchId}
      table={view.table}
      you={you}
      clock={view.clock}
      arrivedAt={view.arrivedAt}
    />
  );
}

interface StageProps {
  table: MemeTable;
  you?: MemeSeatView;
  clock?: Clock;
  arrivedAt: number;
}

function Stage({ table, you, clock, arrivedAt }: StageProps) {
  const { act, info } = useRoom();
  const { phase, roundNumber, rounds, players, result } = table;
  const viewer = { mySeat: you?.seat, nameOf: (seat: number) => contestantOf(info.seats[seat]) };
  const group = players.length > 1;
  const oneRoundAlone = rounds === 1 && !group && !!result;
  const [lingering, moveOn] = useLastReveal(table, group);
  const finale = phase === "over" && !lingering && !oneRoundAlone;
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => page.current?.scrollTo(0, 0), [phase, finale]);
  return (
    <div ref={page} class="meme-game after-dark">
      <h1 class="unseen">Meme Game</h1>
      <p class="unseen" role="status">
        {announcementOf(table, you?.seat)}
      </p>
      {finale ? (
        <Finale table={table} viewer={viewer} />
      ) : (
        <div class="meme-stage">
          <div class="meme-bar">
            <span class="meme-round">
              {rounds === 1 ? "Quick round" : `Round ${roundNumber} of ${rounds}`}
            </span>
            {clock && phase === "revealing" && <small>Next in</small>}
            {clock && (
              <Countdown
                key={phase}
                endsAt={arrivedAt + clock.remainingMillis}
                total={clock.totalMillis}
                calm={phase === "revealing"}
              />
            )}
            {!group && rounds > 1 && <b>{counted(players[0]?.score ?? 0, "point")}</b>}
            {!you && <small class="muted">Watching</small>}
          </div>
          {group && <Scores table={table} viewer={viewer} />}
          <Round key={table.picture.url} table={table} you={you} viewer={viewer}>
            {oneRoundAlone && <AfterOneRound />}
            {phase === "over" && !oneRoundAlone && (
              <Button kind="primary" onClick={moveOn}>
                {group ? "See who won" : "See your score"}
              </Button>
            )}
            {phase === "revealing" && you?.asked && (
              <Button
                kind="primary"
                onClick={() =>
                  act({ type: "room.move", step: you.step, move: { type: "nextMeme" } })
                }
              >
                Next picture
              </Button>
            )}
          </Round>
        </div>
      )}
    </div>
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
