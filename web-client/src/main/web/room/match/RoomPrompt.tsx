import { type ComponentChildren, Fragment } from "preact";
import { useContext } from "preact/hooks";
import { AroundTableContext, askers, freeSeatFor, useRoom } from "../session";
import { NextDailyGame } from "./NextDailyGame";
import { Offer } from "./Offer";
import { AskToPlay, SeatRequestPrompt } from "./SeatRequests";

/** Offers a free seat, a nudge or an answer to a request. With none, it draws its children. */
export function RoomPrompt({ children }: { children: ComponentChildren }) {
  const room = useRoom();
  const { session, info, game, mySeat, act } = room;

  const event = useContext(AroundTableContext);
  if (info.status !== "playing") return <>{children}</>;
  if (event && !mySeat)
    return (
      <Offer action="Back" onAccept={event.leave}>
        Watching table {info.partOf?.table}
      </Offer>
    );

  const free = freeSeatFor(room);
  if (free !== undefined) {
    return (
      <Offer action="Join the game" onAccept={() => act({ type: "room.sit", seat: free })}>
        You are watching
      </Offer>
    );
  }
  const [asker] = askers(room);
  if (asker && !mySeat?.standIn) return <SeatRequestPrompt key={asker.user.id} asker={asker} />;
  if (!mySeat) return <AskToPlay>{children}</AskToPlay>;
  if (mySeat.standIn) {
    return (
      <Offer action="I'm back" onAccept={() => session.join()}>
        A bot is playing for you
      </Offer>
    );
  }

  const idler = info.seats.find(({ idle, seat }) => idle && seat !== mySeat.seat);
  const Rest = info.turnHours ? NextDailyGame : Fragment;
  if (!idler) return <Rest>{children}</Rest>;
  const { seat, idle, user } = idler;
  const skip = game.skipLabel ?? (game.peopleOnly ? "Go on without them" : "Let a bot play");
  const unresponsive = idle === "unresponsive";
  return (
    <Rest>
      <Offer
        action={unresponsive ? skip : idle === "nudged" ? "Nudged" : "Nudge"}
        disabled={idle === "nudged"}
        onAccept={() => act({ type: unresponsive ? "room.skip" : "room.nudge", seat })}
      >
        Waiting for <bdi>{user?.name}</bdi>
      </Offer>
    </Rest>
  );
}
