import "./tv.css";
import { type ComponentChildren, createContext } from "preact";
import type { RoomScores } from "protocol";
import { useWakeLock } from "../../browser/wakeLock";
import { classes } from "../../lib";
import { useRoom } from "../session";
import { Fitted } from "./Fitted";
import { JoinPanel } from "./JoinPanel";
import { TvLobby } from "./TvLobby";
import { TvNight } from "./TvNight";
import { Wordmark } from "./TvPage";

/** True on a TV, and in a spectator's TV view. */
export const OnBigScreen = createContext(false);

interface TvScreenProps {
  inMatch: boolean;
  /** Shown in place of a match that is over. */
  night?: RoomScores;
  /** What goes above the way in. */
  children?: ComponentChildren;
}

/** The room in type that reads from a sofa, with the way in always in its corner. */
export function TvScreen({ inMatch, night, children }: TvScreenProps) {
  return (
    <TvFrame inviting={!inMatch} asides={children} wayIn={<JoinPanel />}>
      {!inMatch ? <TvLobby /> : night ? <TvNight night={night} /> : <TvMatch />}
    </TvFrame>
  );
}

interface TvFrameProps {
  /** Makes the way in larger. */
  inviting: boolean;
  asides?: ComponentChildren;
  wayIn: ComponentChildren;
  children: ComponentChildren;
}

export function TvFrame({ inviting, asides, wayIn, children }: TvFrameProps) {
  useWakeLock(true);
  return (
    <div class="tv after-dark">
      <div class={classes("tv-picture", inviting && "inviting")}>
        <OnBigScreen.Provider value={true}>{children}</OnBigScreen.Provider>
        <div class="tv-margin">
          <div class="tv-asides stack">
            <Wordmark />
            {asides}
          </div>
          {wayIn}
        </div>
      </div>
    </div>
  );
}

function TvMatch() {
  const { Tv, Match } = useRoom().game;
  if (Tv) return <Tv />;
  return (
    <Fitted enlarged>
      <Match />
    </Fitted>
  );
}
