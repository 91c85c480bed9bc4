import type { ComponentType } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { User } from "protocol";
import { useStore } from "../../lib";
import { connectionProblem } from "../../net";
import { LoadingPage } from "../../page";
import type { Game, GameScreens } from "../../state";
import { serverInfo, useGame, useScreens } from "../../state";
import { type Audience, RoomSession } from "../session";
import { TvConnecting, TvRefused, TvSignIn } from "../tv/TvJoinPages";
import { TvRoom } from "../tv/TvRoom";
import { BlockedPage, JoinRefused, SignInToJoin, UnknownGame } from "./JoinPages";
import { RoomScreen } from "./RoomScreen";
import { SignInToWatch, WatchRefused } from "./WatchRefused";
import { WatchScreen } from "./WatchScreen";

/** A page that only looks calls nobody "you", whoever is signed in to its browser. */
const NOBODY: User = { id: "", name: "TV" };

const REFUSALS = { member: JoinRefused, tv: TvRefused, console: WatchRefused };
const SCREENS = { member: RoomScreen, tv: TvRoom, console: WatchScreen };

interface RoomPageProps {
  code: string;
  user?: User;
  audience: Audience;
  /** Is drawn instead if the code turns out to be an event's. */
  Event: ComponentType<{ code: string; user: User; audience: Audience }>;
}

export function useGameScreens(id: string | undefined): (Game & GameScreens) | undefined {
  const listed = useGame(id);
  const screensOf = useScreens();
  return useMemo(() => listed && { ...listed, ...screensOf(listed) }, [listed]);
}

/** Where a shared link leads: to the room, after a nickname and any password. */
export function RoomPage({ code, user, audience, Event }: RoomPageProps) {
  const { guestsOpen } = useStore(serverInfo);
  if (user)
    return (
      <ConnectedRoom
        code={code}
        user={audience === "member" ? user : NOBODY}
        audience={audience}
        Event={Event}
      />
    );
  if (audience === "console") return <SignInToWatch />;
  return audience === "tv" && guestsOpen ? <TvSignIn code={code} /> : <SignInToJoin code={code} />;
}

function ConnectedRoom({ code, user, audience, Event }: Required<RoomPageProps>) {
  const session = useMemo(() => new RoomSession(code, user, audience), [code, user.id]);
  const info = useStore(session.info);
  const refusal = useStore(session.refusal);
  const blocked = useStore(connectionProblem)?.kind === "blocked";
  const game = useGameScreens(info?.game);
  useLayoutEffect(() => session.connect(), [session]);

  const Refused = REFUSALS[audience];
  if (refusal && ["event", "is_event"].includes(refusal.code) && audience !== "console")
    return <Event code={code} user={user} audience={audience} />;
  if (refusal) return <Refused session={session} refusal={refusal} />;
  if (!info && audience === "tv") return <TvConnecting />;
  if (!info) return blocked ? <BlockedPage /> : <LoadingPage />;
  if (!game) return <UnknownGame id={info.game} />;
  const Screen = SCREENS[audience];
  return <Screen session={session} info={info} game={game} />;
}
