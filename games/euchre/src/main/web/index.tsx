import "./euchre.css";
import { CardFan, type GameModule } from "parlor/kit";
import { CardTable, Replay, recountOf } from "parlor/tricks";
import { HowToPlay } from "./HowToPlay";
import { euchreReplay } from "./replay";
import { euchreTable } from "./table";
import type { EuchreHand, EuchreTable } from "./wire";

export default {
  id: "euchre",
  tagline: "Five cards, quick hands, and jacks on top. Dare to go alone.",
  partnerships: true,
  cardGame: true,
  Art: () => <CardFan cards={["KH", "AH", "JD", "JH"]} />,
  HowToPlay,
  Match: () => <CardTable game={euchreTable} />,
  recount: recountOf(euchreTable),
  Recap: (props) => <Replay game={euchreReplay} {...props} />,
} satisfies GameModule<EuchreTable, unknown, EuchreHand>;
