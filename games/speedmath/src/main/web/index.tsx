import "./speedmath.css";
import type { GameModule } from "parlor/kit";
import { Art } from "./Art";
import { HomePage } from "./HomePage";
import { HowToPlay } from "./HowToPlay";
import { Match } from "./Match";
import { Recap } from "./Recap";
import { sounds } from "./sounds";
import type { SpeedMathRound, SpeedMathSeatView, SpeedMathTable } from "./wire";

export default {
  id: "speedmath",
  tagline: "Mental arithmetic against the clock, alone or in a race of up to twenty.",
  leaveWarning: "You drop out of the race, and your score will not count for the leaderboard.",
  sounds,
  Art,
  HowToPlay,
  Match,
  Setup: HomePage,
  Recap,
} satisfies GameModule<SpeedMathTable, SpeedMathSeatView, SpeedMathRound>;
