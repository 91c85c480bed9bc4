import "./guesswhat.css";
import type { GameScreens } from "parlor/kit";
import { Recap } from "./Finale";
import { HowToPlay } from "./HowToPlay";
import { Match } from "./Match";
import { sounds } from "./sounds";
import { Tv } from "./Tv";
import type { GuessWhatRound, GuessWhatSeatView, GuessWhatTable } from "./wire";

export default {
  sounds,
  HowToPlay,
  Match,
  Tv,
  Recap,
} satisfies GameScreens<GuessWhatTable, GuessWhatSeatView, GuessWhatRound>;
