import type { GameModule } from "../GameModule";
import { Art } from "./Board";
import { HowToPlay } from "./HowToPlay";
import { Match } from "./Match";
import { Recap } from "./Recap";
import { sounds } from "./sounds";
import { Tv } from "./Tv";

export const guesswhat: GameModule = {
  tagline: "Your own quiz show. One asks, the rest race to answer, and everyone gets a turn.",
  partnerships: false,
  chosenCode: true,
  leaveWarning: "The game goes on without you, and keeps your score in case you come back.",
  skipLabel: "Skip their turn",
  sounds,
  Art,
  HowToPlay,
  Match,
  Tv,
  Recap,
};
