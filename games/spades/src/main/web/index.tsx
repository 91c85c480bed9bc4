import { CardFan, type GameModule } from "parlor/kit";
import { CardTable, Replay, recountOf } from "parlor/tricks";
import { HowToPlay } from "./HowToPlay";
import { spadesReplay } from "./replay";
import { spadesTable } from "./table";
import type { SpadesHand, SpadesTable } from "./wire";

export default {
  id: "spades",
  tagline: "Bid what you can take, then take exactly that. Two against two.",
  partnerships: true,
  cardGame: true,
  Art: () => <CardFan cards={["JS", "QS", "KS", "AS"]} />,
  HowToPlay,
  Match: () => <CardTable game={spadesTable} />,
  recount: recountOf(spadesTable),
  Recap: (props) => <Replay game={spadesReplay} {...props} />,
} satisfies GameModule<SpadesTable, unknown, SpadesHand>;
