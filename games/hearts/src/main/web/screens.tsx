import "./hearts.css";
import type { GameScreens } from "parlor/kit";
import { CardTable, Replay, recountOf, TvTable } from "parlor/tricks";
import { HowToPlay } from "./HowToPlay";
import { heartsReplay } from "./replay";
import { heartsTable } from "./table";
import type { HeartsHand, HeartsTable } from "./wire";

export default {
  HowToPlay,
  Match: () => <CardTable game={heartsTable} />,
  Tv: () => <TvTable game={heartsTable} />,
  recount: recountOf(heartsTable),
  Recap: (props) => <Replay game={heartsReplay} {...props} />,
} satisfies GameScreens<HeartsTable, unknown, HeartsHand>;
