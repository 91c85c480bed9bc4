import "./speedmath.css";
import type { GameScreens } from "parlor/kit";
import { HomePage } from "./HomePage";
import { HowToPlay } from "./HowToPlay";
import { Match } from "./Match";
import { Recap } from "./Recap";
import { sounds } from "./sounds";
import { Tv } from "./Tv";
import type { SpeedMathRound, SpeedMathSeatView, SpeedMathTable } from "./wire";

export default {
  sounds,
  HowToPlay,
  Match,
  Tv,
  Setup: HomePage,
  Recap,
} satisfies GameScreens<SpeedMathTable, SpeedMathSeatView, SpeedMathRound>;
