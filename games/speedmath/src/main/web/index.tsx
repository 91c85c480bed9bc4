import "./speedmath.css";
import type { GameModule } from "parlor/kit";
import { Art } from "./Art";

export default {
  tagline: "Mental arithmetic against the clock, alone or in a race of up to twenty.",
  leaveWarning: "You drop out of the race, and your score will not count for the leaderboard.",
  Art,
} satisfies GameModule;
