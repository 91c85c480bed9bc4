import "./captions.css";
import type { GameModule } from "parlor/kit";
import { Art } from "./Art";

export default {
  tagline: "One odd picture. Everyone writes a caption, and everyone votes for the funniest.",
  leaveWarning: "The game goes on without you, and keeps your score in case you come back.",
  Art,
} satisfies GameModule;
