import "./euchre.css";
import type { GameScreens } from "parlor/kit";
import { CardTable, Replay, recountOf, TvTable } from "parlor/tricks";
import { HowToPlay } from "./HowToPlay";
import { euchreReplay } from "./replay";
import { euchreTable } from "./table";
import type { EuchreHand, EuchreTable } from "./wire";

export default {
  HowToPlay,
  Match: () => <CardTable game={euchreTable} />,
  Tv: () => <TvTable game={euchreTable} />,
  recount: recountOf(euchreTable),
  Recap: (props) => <Replay game={euchreReplay} {...props} />,
} satisfies GameScreens<EuchreTable, unknown, EuchreHand>;
