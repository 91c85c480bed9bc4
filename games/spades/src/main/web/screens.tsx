import type { GameScreens } from "parlor/kit";
import { CardTable, Replay, recountOf, TvTable } from "parlor/tricks";
import { HowToPlay } from "./HowToPlay";
import { spadesReplay } from "./replay";
import { spadesTable } from "./table";
import type { SpadesHand, SpadesTable } from "./wire";

export default {
  HowToPlay,
  Match: () => <CardTable game={spadesTable} />,
  Tv: () => <TvTable game={spadesTable} />,
  recount: recountOf(spadesTable),
  Recap: (props) => <Replay game={spadesReplay} {...props} />,
} satisfies GameScreens<SpadesTable, unknown, SpadesHand>;
