import { useLayoutEffect, useMemo } from "preact/hooks";
import type { User } from "protocol";
import { useStore } from "../../lib/store";
import { obstacle } from "../../net/connectionProblem";
import { BlockedPage } from "../../page/BlockedPage";
import { LoadingPage } from "../../page/Notice";
import { useGame } from "../../state/catalog";
import { newcomers } from "../../state/serverInfo";
import { Attendance } from "../session/RoomSession";
import { Barred, Invitation, UnknownGame } from "./JoinPages";
import { Inside } from "./RoomScreen";
import { TvRoom } from "./TvRoom";
import { TvSignIn } from "./TvSignIn";

/** A TV is for the whole room, so it calls nobody "you", whoever is signed in to its browser. */
const NOBODY: User = { id: "", name: "TV" };

interface RoomPageProps {
  code: string;
  user?: User;
  onTv: boolean;
}

/** Where a shared link leads: through a nickname and any other door, into the room. */
export function RoomPage({ code, user, onTv }: RoomPageProps) {
  const { guestsOpen } = useStore(newcomers);
  if (user) return <Visit code={code} user={onTv ? NOBODY : user} onTv={onTv} />;
  return onTv && guestsOpen ? <TvSignIn code={code} /> : <Invitation code={code} />;
}

function Visit({ code, user, onTv }: Required<RoomPageProps>) {
  const attendance = useMemo(() => new Attendance(code, user, onTv), [code, user.id]);
  const info = useStore(attendance.info);
  const barred = useStore(attendance.barred);
  const blocked = useStore(obstacle)?.kind === "blocked";
  const game = useGame(info?.game);
  useLayoutEffect(() => attendance.attend(), [attendance]);

  if (barred) return <Barred attendance={attendance} refusal={barred} />;
  if (!info) return blocked ? <BlockedPage /> : <LoadingPage />;
  if (!game) return <UnknownGame />;
  const Screen = onTv ? TvRoom : Inside;
  return <Screen attendance={attendance} info={info} game={game} />;
}
