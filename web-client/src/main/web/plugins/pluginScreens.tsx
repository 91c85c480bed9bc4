import type { GameInfo } from "../net/wire";
import type { GameScreens, RecapProps } from "../state";
import { GameScreen } from "./GameScreen";
import { PluginMatch } from "./PluginMatch";
import { PluginTv } from "./PluginTv";
import { Players, playersInHistory } from "./players";
import { useScreen } from "./useScreen";

const NO_RULES = ["This game came without instructions."];

/** The screens of a game that is not in the bundle, made from its entry in the catalog. */
export function pluginScreens(info: GameInfo): GameScreens {
  const paragraphs = info.howToPlay?.length ? info.howToPlay : NO_RULES;
  return {
    HowToPlay: () => paragraphs.map((text, index) => <p key={index}>{text}</p>),

    Match: PluginMatch,
    Tv: PluginTv,
    Recap: (props) => <PluginRecap game={info} {...props} />,
  };
}

/** An outside game's final table. The history page lists the players and the ending around it. */
function PluginRecap({ game, table, rounds, summary }: RecapProps & { game: GameInfo }) {
  const screen = useScreen(game);
  return (
    <section class="plugin-screen paper panel" aria-label="The final table">
      <Players.Provider value={summary ? playersInHistory(summary) : []}>
        <GameScreen screen={screen} table={table} rounds={rounds} move={async () => false} />
      </Players.Provider>
    </section>
  );
}
