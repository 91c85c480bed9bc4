import {
  Button,
  connection,
  GameOver,
  Headline,
  navigate,
  Pending,
  Podium,
  podiumOf,
  Refusal,
  Stage,
  useMatch,
  useRoom,
  useRounds,
} from "parlor/kit";
import { announcementsOf, finishersOf, headlineOf } from "./commentary";
import { Racing, Watching } from "./Race";
import { Recap } from "./Recap";
import { useTiming } from "./timing";
import type { SpeedMathMatch, SpeedMathRound, SpeedMathSeatView, SpeedMathTable } from "./wire";
import "./speedmath.css";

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

/** The result, the play-again buttons, and every question. */
function ScorePage({ table, seatNames }: SpeedMathMatch) {
  const log = useRounds<SpeedMathRound>(useRoom().info.matchId);
  return (
    <div class="sm-result stack">
      <GameOver onward={<GoHome />}>
        {table.racers.length === 1 ? (
          <Headline>
            Score <b class="sm-final">{table.racers[0]?.score}</b>
          </Headline>
        ) : (
          <>
            <Headline>{headlineOf(table, seatNames)}</Headline>
            <Podium placings={podiumOf(finishersOf(table), seatNames)} />
          </>
        )}
      </GameOver>
      {log.value ? <Recap table={table} rounds={log.value} {...seatNames} /> : <Pending {...log} />}
    </div>
  );
}

function GoHome() {
  const { info, game, mySeat } = useRoom();

  function goHome() {
    navigate(`/new/${game.id}`);
    // A table for one has served its purpose, and would only clutter the list of tables.
    if (mySeat && info.seats.filter(({ user }) => user).length === 1) {
      connection.request({ type: "room.leave", room: info.room }).catch(Refusal.from);
    }
  }

  return (
    <Button kind="quiet" small onClick={goHome}>
      Speed Math home
    </Button>
  );
}
