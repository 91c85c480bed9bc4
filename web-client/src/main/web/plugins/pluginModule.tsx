import type { GameInfo } from "../net/wire";
import type { GameModule } from "../state/GameModule";
import { InitialArt } from "../ui/InitialArt";
import { PluginMatch } from "./PluginMatch";
import { PluginRecap } from "./PluginRecap";

const NO_RULES = ["This game came without instructions."];

/** The module of a game that is not in the bundle, made from its entry in the catalog. */
export function pluginModule(info: GameInfo): GameModule {
  const paragraphs = info.howToPlay?.length ? info.howToPlay : NO_RULES;
  return {
    id: info.id,
    tagline: info.tagline ?? "",
    partnerships: false,
    Art: () => <InitialArt name={info.name} />,
    HowToPlay: () => paragraphs.map((text, index) => <p key={index}>{text}</p>),
    Match: PluginMatch,
    Recap: (props) => <PluginRecap game={info} {...props} />,
  };
}
