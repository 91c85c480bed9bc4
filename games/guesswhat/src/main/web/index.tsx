import "./guesswhat.css";
import type { GameModule } from "parlor/kit";
import { Art } from "./Board";
import { Recap } from "./Finale";
import { HowToPlay } from "./HowToPlay";
import { Match } from "./Match";
import { sounds } from "./sounds";
import { Tv } from "./Tv";
import type { GuessWhatRound, GuessWhatSeatView, GuessWhatTable } from "./wire";

export default {
  id: "guesswhat",
  tagline: "Your own quiz show. One asks, the rest race to answer, and everyone gets a turn.",
  chosenCode: true,
  leaveWarning: "The game goes on without you, and keeps your score in case you come back.",
  skipLabel: "Skip their turn",
  sounds,
  Art,
  HowToPlay,
  Match,
  Tv,
  Recap,
} satisfies GameModule<GuessWhatTable, GuessWhatSeatView, GuessWhatRound>;
