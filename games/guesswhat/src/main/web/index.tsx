import "./guesswhat.css";
import type { GameModule } from "parlor/kit";
import { Art } from "./Art";

export default {
  tagline: "Your own quiz show. One asks, the rest race to answer, and everyone gets a turn.",
  chosenCode: true,
  leaveWarning: "The game goes on without you, and keeps your score in case you come back.",
  skipLabel: "Skip their turn",
  Art,
} satisfies GameModule;
