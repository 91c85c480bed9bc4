import type { GameInfo } from "../net/wire";
import type { RecapProps } from "../state/GameModule";
import { GameScreen } from "./GameScreen";
import { Players, playersInHistory } from "./players";
import { useScreen } from "./useScreen";

/** An outside game's final table. The history page lists the players and the ending around it. */
export function PluginRecap({ game, table, summary }: RecapProps & { game: GameInfo }) {
  const screen = useScreen(game);
  return (
    <section class="plugin-screen paper panel" aria-label="The final table">
      <Players.Provider value={summary ? playersInHistory(summary) : []}>
        <GameScreen screen={screen} table={table} move={async () => false} />
      </Players.Provider>
    </section>
  );
}
