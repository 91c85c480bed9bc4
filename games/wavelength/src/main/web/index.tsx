import "./wavelength.css";
import type { GameModule } from "parlor/kit";
import { HowToPlay } from "./HowToPlay";
import { Match } from "./Match";
import { recount } from "./recount";
import { Recap } from "./Summary";
import { sounds } from "./sounds";
import { Art } from "./Waves";
import type { WavelengthRound, WavelengthSeatView, WavelengthTable } from "./wire";

export default {
  id: "wavelength",
  tagline: "Two minds, one word. Keep linking until you both write the same thing.",
  leaveWarning: "The game cannot go on without you, so leaving loses it.",
  skipLabel: "End the game",
  scoreUnit: "round",
  rankedByRounds: true,
  rankingNote: "A game counts if your partner has an account, up to five a day with the same one.",
  sounds,
  recount,
  Art,
  HowToPlay,
  Match,
  Recap,
} satisfies GameModule<WavelengthTable, WavelengthSeatView, WavelengthRound>;
