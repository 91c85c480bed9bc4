import "./tv.css";
import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { GameOver } from "../kit/GameOver";
import { Headline } from "../kit/Stage";
import { useMatch } from "../kit/useMatch";
import { classes, figure } from "../lib";
import type { Standing } from "../net/wire";
import { type TimedView, useMoveSounds, useRoom } from "../room/session";
import { Fitted } from "../room/tv/Fitted";
import { MessageClock, Podium, useAnnouncements } from "../ui";
import { GameScreen } from "./GameScreen";
import { PlayerList } from "./PlayerList";
import { Players, playersInRoom, seatNamesOf } from "./players";
import { resultLine, sounds, turnLine } from "./progress";
import { useScreen } from "./useScreen";

/** A small board or a short list would be lost in the box at the usual size. */
const GROWTH = 1.5;

/** An outside game on a big screen: its own screen or the plain one, as large as will fit. */
export function PluginTv() {
  const { game, info } = useRoom();
  return <OneMatch key={`${game.id} ${info.matchId}`} />;
}

function OneMatch() {
  const { game, info } = useRoom();
  const match = useMatch();
  const screen = useScreen(game);
  if (!match) return null;
  const { view, table } = match;
  const drawn = <GameScreen screen={screen} table={table} move={async () => false} />;
  return (
    <Players.Provider value={playersInRoom(info, view.progress)}>
      {screen?.frameless ? <Fitted enlarged>{drawn}</Fitted> : <Frame view={view}>{drawn}</Frame>}
    </Players.Provider>
  );
}

function Frame({ view, children }: { view: TimedView; children: ComponentChildren }) {
  const { session, game } = useRoom();
  const seatNames = seatNamesOf(useContext(Players));
  const { waitingFor = [], ending, standings } = view.progress ?? {};
  const line = standings ? resultLine(standings, seatNames) : turnLine(waitingFor, seatNames);
  useMoveSounds(session, game.id, sounds);
  useAnnouncements([line, ending]);
  return (
    <div class={classes("plugin-tv baize", standings && "finished")}>
      <h1 class="unseen">{game.name}</h1>
      {standings ? (
        <GameOver>
          <Headline>{line}</Headline>
          <p dir="auto">{ending}</p>
          <Winners standings={standings} />
        </GameOver>
      ) : (
        <>
          <div class="party-bar">
            <Headline className="clipped">{line}</Headline>
            {waitingFor.length > 0 && <MessageClock of={view} />}
          </div>
          <Fitted>
            <PlayerList progress={view.progress} />
          </Fitted>
        </>
      )}
      <div class="plugin-tv-screen surface">
        <Fitted enlarged growth={GROWTH}>
          {children}
        </Fitted>
      </div>
    </div>
  );
}

/** A game that nobody won has no podium. */
function Winners({ standings }: { standings: Standing[] }) {
  const { nameOf } = seatNamesOf(useContext(Players));
  if (!standings.some(({ won }) => won)) return null;
  const scored = standings.some(({ score }) => score !== 0);
  const placings = [...standings]
    .sort((one, other) => one.place - other.place)
    .map(({ seat, place, score }) => ({
      name: nameOf(seat),
      place,
      result: scored ? figure(score) : "",
    }));
  return <Podium placings={placings} />;
}
