import "./captions.css";
import type { GameScreens } from "parlor/kit";
import { Recap } from "./Finale";
import { HowToPlay } from "./HowToPlay";
import { Match, Tv } from "./Match";
import { sounds } from "./sounds";
import type { CaptionsRound, CaptionsSeatView, CaptionsTable } from "./wire";

export default { sounds, HowToPlay, Match, Tv, Recap } satisfies GameScreens<
  CaptionsTable,
  CaptionsSeatView,
  CaptionsRound
>;
