import { useMatch } from "../kit/useMatch";
import { PlayAgain } from "../room/match/PlayAgain";
import { useRoom } from "../room/session/room";
import { GameScreen } from "./GameScreen";
import { MatchFrame } from "./MatchFrame";
import { Players, playersInRoom } from "./players";
import { useMove } from "./useMove";
import { useScreen } from "./useScreen";

/** An outside game's match. Each match starts its screen afresh. */
export function PluginMatch() {
  const { game, info } = useRoom();
  return <OneMatch key={`${game.id} ${info.matchId}`} />;
}

function OneMatch() {
  const { game, info, session } = useRoom();
  const match = useMatch();
  const screen = useScreen(game);
  const move = useMove();
  if (!match) return null;
  const { view, table, you } = match;
  const drawn = <GameScreen screen={screen} table={table} you={you} move={move} />;
  return (
    <Players.Provider value={playersInRoom(info, view.progress)}>
      {screen?.frameless ? (
        <div class="plugin-frameless">
          {drawn}
          {info.status === "finished" && !session.onTv && (
            <div class="plugin-again panel">
              <PlayAgain />
            </div>
          )}
        </div>
      ) : (
        <MatchFrame view={view}>{drawn}</MatchFrame>
      )}
    </Players.Provider>
  );
}
