import "./guesswhat.css";
import type { GameModule } from "parlor/kit";
import { Art } from "./Art";
import { adaptOption } from "./options";

export default {
  tagline: "A quiz show with hundreds of questions ready, or take turns to ask your own.",
  rankingNote: "Only games in which players ask the questions count.",
  playsAlone: true,
  firstOptions: { pack: "builtin" },
  adaptOption,
  chosenCode: true,
  leaveWarning: "The game goes on without you, and keeps your score in case you come back.",
  skipLabel: "Skip their turn",
  Art,
} satisfies GameModule;
