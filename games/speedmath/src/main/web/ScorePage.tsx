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
  useRoom,
  useRounds,
} from "parlor/kit";
import { finishersOf, headlineOf } from "./commentary";
import { Recap } from "./Recap";
import type { SpeedMathMatch, SpeedMathRound } from "./wire";

/** The result, the play-again buttons, and every question. */
export function ScorePage({ table, seatNames }: SpeedMathMatch) {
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
  const { session, info, game, mySeat } = useRoom();
  if (session.onlyLooks) return null;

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
