import type { ComponentChildren } from "preact";
import { freeSeatFor, useRoom } from "../session/room";
import { askers } from "../session/seatRequests";
import { AskToPlay } from "./AskToPlay";
import { Offer } from "./Offer";
import { Answer } from "./SeatRequestPrompt";

/** What the room has to say during a match, such as a player to nudge; otherwise its children. */
export function Interjection({ children }: { children: ComponentChildren }) {
  const room = useRoom();
  const { attendance, info, game, mySeat, act } = room;

  if (info.status !== "playing") return <>{children}</>;

  const free = freeSeatFor(room);
  if (free !== undefined) {
    return (
      <Offer action="Join the game" onAccept={() => act({ type: "room.sit", seat: free })}>
        You are watching
      </Offer>
    );
  }
  const [asker] = askers(room);
  if (asker && !mySeat?.standIn) return <Answer key={asker.user.id} asker={asker} />;
  if (!mySeat) return <AskToPlay>{children}</AskToPlay>;
  if (mySeat.standIn) {
    return (
      <Offer action="I'm back" onAccept={() => attendance.join()}>
        A bot is playing for you
      </Offer>
    );
  }

  const dawdler = info.seats.find(({ idle, seat }) => idle && seat !== mySeat.seat);
  if (!dawdler) return <>{children}</>;
  const { seat, idle, user } = dawdler;
  const skip = game.skipLabel ?? (game.peopleOnly ? "Go on without them" : "Let a bot play");
  const unresponsive = idle === "unresponsive";
  return (
    <Offer
      action={unresponsive ? skip : idle === "nudged" ? "Nudged" : "Nudge"}
      disabled={idle === "nudged"}
      onAccept={() => act({ type: unresponsive ? "room.skip" : "room.nudge", seat })}
    >
      Waiting for <bdi>{user?.name}</bdi>
    </Offer>
  );
}
