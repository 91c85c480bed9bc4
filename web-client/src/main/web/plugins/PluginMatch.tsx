import { useRef } from "preact/hooks";
import { useMatch } from "../kit/useMatch";
import { PlayAgain } from "../room/match/PlayAgain";
import { useRoom } from "../room/session";
import { GameScreen } from "./GameScreen";
import { MatchFrame } from "./MatchFrame";
import { Players, playersInRoom } from "./players";
import { type ScreenProps, useScreen } from "./useScreen";

/** An outside game's match. Each match starts its screen afresh. */
export function PluginMatch() {
  const { game, info } = useRoom();
  return <OneMatch key={`${game.id} ${info.matchId}`} />;
}

function OneMatch() {
  const { game, info } = useRoom();
  const match = useMatch();
  const screen = useScreen(game);
  const move = useMove();
  if (!match) return null;
  const { view, table, you } = match;
  const drawn = (
    <GameScreen
      screen={screen}
      table={table}
      you={you}
      spectator={view.spectator}
      host={view.host}
      move={move}
    />
  );
  return (
    <Players.Provider value={playersInRoom(info, view.progress)}>
      {screen?.frameless ? (
        <div class="plugin-frameless">
          {drawn}
          {info.status === "finished" && (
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

/** Sends at most one move for each step, unless it is refused, so that a double tap is one move. */
export function useMove(): ScreenProps["move"] {
  const { session, act } = useRoom();
  const answered = useRef<string>();
  return async (move) => {
    // Read as the move is made, since a screen may keep this function from an earlier drawing.
    const { you, spectator, host } = session.view.value ?? {};
    // The moves of those roles have no step, so only the game can tell a second one.
    if (spectator || host) return act({ type: "room.move", step: you?.step ?? 0, move });
    if (!you) return false;
    const turn = `${you.seat} ${you.step}`;
    if (answered.current === turn) return false;
    answered.current = turn;
    const accepted = await act({ type: "room.move", step: you.step, move });
    if (!accepted && answered.current === turn) answered.current = undefined;
    return accepted;
  };
}
