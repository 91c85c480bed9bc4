import "./meme.css";
import type { GameScreens } from "parlor/kit";
import { Recap } from "./Finale";
import { HowToPlay } from "./HowToPlay";
import { Match } from "./Match";
import { Setup } from "./Setup";
import { sounds } from "./sounds";
import { Tv } from "./Tv";
import type { MemeRound, MemeSeatView, MemeTable } from "./wire";

export default {
  sounds,
  HowToPlay,
  Match,
  Tv,
  Setup,
  Recap,
} satisfies GameScreens<MemeTable, MemeSeatView, MemeRound>;
