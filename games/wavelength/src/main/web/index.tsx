import "./wavelength.css";
import type { GameModule } from "parlor/kit";
import { Art } from "./Waves";

export default {
  tagline: "Two minds, one word. Keep linking until you both write the same thing.",
  leaveWarning: "The game cannot go on without you, so leaving loses it.",
  skipLabel: "End the game",
  scoreUnit: "round",
  rankedByRounds: true,
  rankingNote: "A game counts if your partner has an account, up to five a day with the same one.",
  Art,
} satisfies GameModule;
