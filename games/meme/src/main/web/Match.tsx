import { Button, counted, RoomPrompt, RoundBar, Stage, useMatch, useRoom } from "parlor/kit";
import { AfterOneRound } from "./AfterOneRound";
import { finalAnnouncementsOf, roundAnnouncementsOf, roundLabelOf } from "./commentary";
import { Finale } from "./Finale";
import { Round } from "./Round";
import { Scores } from "./Scores";
import { useLastReveal } from "./useLastReveal";
import type { MemeMatch, MemeMove, MemeSeatView, MemeTable } from "./wire";

export function Match() {
  const { info } = useRoom();
  const match = useMatch<MemeTable, MemeSeatView>();
  return match ? <Scene key={info.matchId} {...match} /> : null;
}

function Scene(match: MemeMatch) {
  const { view, table, you, seatNames } = match;
  const { move } = useRoom<MemeMove>();
  const { phase, rounds, players, result } = table;
  const group = players.length > 1;
  const oneRoundAlone = rounds === 1 && !group && !!result;
  const [lingering, moveOn] = useLastReveal(match, group);
  if (phase === "over" && !lingering && !oneRoundAlone) {
    return (
      <Stage className="meme-game" scene="finale" announcements={finalAnnouncementsOf(match)}>
        <Finale table={table} seatNames={seatNames} />
      </Stage>
    );
  }
  return (
    <Stage className="meme-game" scene={phase} announcements={roundAnnouncementsOf(match)}>
      <div class="meme-stage stack">
        <RoundBar label={roundLabelOf(table)} view={view} resting={phase === "revealing"}>
          {!group && rounds > 1 && <b>{counted(players[0]?.score ?? 0, "point")}</b>}
          {!you && <small class="muted">Watching</small>}
        </RoundBar>
        {group && <Scores table={table} seatNames={seatNames} />}
        {!you && <RoomPrompt>{null}</RoomPrompt>}
        <Round key={table.picture.url} table={table} you={you} seatNames={seatNames}>
          {oneRoundAlone && <AfterOneRound />}
          {phase === "over" && !oneRoundAlone && (
            <Button kind="primary" onClick={moveOn}>
              {group ? "See who won" : "See your score"}
            </Button>
          )}
          {phase === "revealing" && you?.asked && (
            <Button kind="primary" onClick={() => move(you.step, { type: "nextMeme" })}>
              Next picture
            </Button>
          )}
        </Round>
      </div>
    </Stage>
  );
}
