import "./frame.css";
import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { GameOver } from "../kit/GameOver";
import { Headline, Stage } from "../kit/Stage";
import { classes } from "../lib";
import { RoomPrompt } from "../room/match/RoomPrompt";
import { type TimedView, useMoveSounds, useRoom } from "../room/session";
import { MessageClock } from "../ui";
import { PlayerList } from "./PlayerList";
import { Players, seatNamesOf } from "./players";
import { resultLine, sounds, turnLine } from "./progress";

/** From this many players on, each is drawn smaller. */
const CROWD = 9;

/** What every outside game has around its screen: the turn, the clock, the players and the end. */
export function MatchFrame({ view, children }: { view: TimedView; children: ComponentChildren }) {
  const { session, game } = useRoom();
  const players = useContext(Players);
  useMoveSounds(session, game.id, sounds);

  const { waitingFor = [], ending, standings } = view.progress ?? {};
  const seatNames = seatNamesOf(players, view.you?.seat);
  const line = standings ? resultLine(standings, seatNames) : turnLine(waitingFor, seatNames);
  const myTurn = waitingFor.some((seat) => seat === seatNames.mySeat);

  return (
    <Stage className="plugin-stage baize" scene={!!standings} announcements={[line, ending]}>
      <div
        class={classes(
          "plugin-frame one-column",
          standings && "over",
          players.length >= CROWD && "crowded",
        )}
      >
        {standings ? (
          <GameOver>
            <Headline>{line}</Headline>
            <p dir="auto">{ending}</p>
          </GameOver>
        ) : (
          <div class={classes("plugin-turn", myTurn && "mine")}>
            <div class="party-bar">
              <Headline>{line}</Headline>
              {waitingFor.length > 0 && <MessageClock of={view} />}
              {!view.you && <small class="muted">Watching</small>}
            </div>
            <RoomPrompt>{null}</RoomPrompt>
          </div>
        )}
        <PlayerList progress={view.progress} mySeat={seatNames.mySeat} />
        <div class="plugin-screen paper panel">{children}</div>
      </div>
    </Stage>
  );
}
