import "./meme.css";
import type { GameModule } from "parlor/kit";
import { Art } from "./Art";
import { Recap } from "./Finale";
import { HowToPlay } from "./HowToPlay";
import { Match } from "./Match";
import { Setup } from "./Setup";
import { sounds } from "./sounds";
import { Teaser } from "./Teaser";
import type { MemeRound, MemeSeatView, MemeTable } from "./wire";

export default {
  id: "meme",
  tagline: "One picture, seven captions. Spot one that truly belongs.",
  rankingNote: "Only games with the built-in pack count.",
  skipLabel: "Next picture",
  sounds,
  Art,
  HowToPlay,
  Match,
  Setup,
  Teaser,
  Recap,
} satisfies GameModule<MemeTable, MemeSeatView, MemeRound>;
