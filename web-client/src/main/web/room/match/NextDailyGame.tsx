import type { ComponentChildren } from "preact";
import { navigate } from "../../browser/router";
import { useStore } from "../../lib";
import { api, useLoaded } from "../../net";
import { gameName, notices } from "../../state";
import { isAsked, useRoom } from "../session";
import { Offer } from "./Offer";

/** Once a daily table needs nothing more of this player, offers another that does. */
export function NextDailyGame({ children }: { children: ComponentChildren }) {
  const { session, info } = useRoom();
  const you = useStore(session.view)?.you;
  const news = useStore(notices)[0]?.id;
  const tables = useLoaded(api.myRooms, `${you?.step} ${news}`).value?.items ?? [];
  const next = tables.find(({ yourTurn, roomId }) => yourTurn && roomId !== info.roomId);
  if (!next || isAsked(you)) return <>{children}</>;
  return (
    <Offer action="Next game" onAccept={() => navigate(`/r/${next.room}`)}>
      Your turn in {gameName(next.game)}
    </Offer>
  );
}
