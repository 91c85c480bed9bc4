import "./wavelength.css";
import type { GameScreens } from "parlor/kit";
import { HowToPlay } from "./HowToPlay";
import { Match } from "./Match";
import { recount } from "./recount";
import { Recap } from "./Summary";
import { sounds } from "./sounds";
import { Tv } from "./Tv";
import type { WavelengthRound, WavelengthSeatView, WavelengthTable } from "./wire";

export default {
  sounds,
  recount,
  HowToPlay,
  Match,
  Tv,
  Recap,
} satisfies GameScreens<WavelengthTable, WavelengthSeatView, WavelengthRound>;
