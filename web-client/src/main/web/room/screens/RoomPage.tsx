import { useLayoutEffect, useMemo } from "preact/hooks";
import type { User } from "protocol";
import { useStore } from "../../lib";
import { connectionProblem } from "../../net";
import { LoadingPage } from "../../page";
import { serverInfo, useGame, useScreens } from "../../state";
import { RoomSession } from "../session";
import { TvConnecting, TvRefused, TvSignIn } from "../tv/TvJoinPages";
import { TvRoom } from "../tv/TvRoom";
import { BlockedPage, JoinRefused, SignInToJoin, UnknownGame } from "./JoinPages";
import { RoomScreen } from "./RoomScreen";

/** A TV is for the whole room, so it calls nobody "you", whoever is signed in to its browser. */
const NOBODY: User = { id: "", name: "TV" };

interface RoomPageProps {
  code: string;
  user?: User;
  onTv: boolean;
}

/** Where a shared link leads: to the room, after a nickname and any password. */
export function RoomPage({ code, user, onTv }: RoomPageProps) {
  const { guestsOpen } = useStore(serverInfo);
  if (user) return <ConnectedRoom code={code} user={onTv ? NOBODY : user} onTv={onTv} />;
  return onTv && guestsOpen ? <TvSignIn code={code} /> : <SignInToJoin code={code} />;
}

function ConnectedRoom({ code, user, onTv }: Required<RoomPageProps>) {
  const session = useMemo(() => new RoomSession(code, user, onTv), [code, user.id]);
  const info = useStore(session.info);
  const refusal = useStore(session.refusal);
  const blocked = useStore(connectionProblem)?.kind === "blocked";
  const listed = useGame(info?.game);
  const screensOf = useScreens();
  const game = useMemo(() => listed && { ...listed, ...screensOf(listed) }, [listed]);
  useLayoutEffect(() => session.connect(), [session]);

  const Refused = onTv ? TvRefused : JoinRefused;
  if (refusal) return <Refused session={session} refusal={refusal} />;
  if (!info && onTv) return <TvConnecting />;
  if (!info) return blocked ? <BlockedPage /> : <LoadingPage />;
  if (!game) return <UnknownGame id={info.game} />;
  const Screen = onTv ? TvRoom : RoomScreen;
  return <Screen session={session} info={info} game={game} />;
}
