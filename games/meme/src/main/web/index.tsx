import "./meme.css";
import type { GameModule } from "parlor/kit";
import { Art } from "./Art";
import { Teaser } from "./Teaser";

export default {
  tagline: "One picture, seven captions. Spot one that truly belongs.",
  rankingNote: "Only games with the built-in pack count.",
  skipLabel: "Next picture",
  Art,
  Teaser,
} satisfies GameModule;
