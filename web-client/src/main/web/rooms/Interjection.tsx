import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { AnswerDialog } from "./asking/AnswerDialog";
import { AskToPlay } from "./asking/AskToPlay";
import { askers, mayAsk } from "./asking/requests";
import { freeSeatFor, useRoom } from "./room";

/** What the room has to say during a match, such as a player to nudge; otherwise its children. */
export function Interjection({ children }: { children: ComponentChildren }) {
  const room = useRoom();
  const { attendance, info, game, mySeat, act } = room;
  const [answering, setAnswering] = useState<string>();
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
  if (asker && !mySeat?.standIn) {
    // A request can stand for a while, so it goes beside what the host must not miss.
    return (
      <div class="offer">
        {children}
        <Button
          small
          kind="primary"
          icon="addPerson"
          aria-label={`Answer ${asker.name}, who asks to play`}
          onClick={() => setAnswering(asker.id)}
        >
          Answer
        </Button>
        {answering === asker.id && (
          <AnswerDialog asker={asker} onClose={() => setAnswering(undefined)} />
        )}
      </div>
    );
  }
  if (!mySeat) {
    if (!mayAsk(room)) return <>{children}</>;
    // This offer can stand all match, so it goes beside what a spectator came to follow.
    return (
      <div class="offer">
        {children}
        <AskToPlay />
      </div>
    );
  }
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

interface OfferProps {
  action: string;
  disabled?: boolean;
  onAccept(): void;
  children: ComponentChildren;
}

function Offer({ action, disabled, onAccept, children }: OfferProps) {
  return (
    <p class="offer">
      <span>{children}</span>
      <Button small kind="primary" disabled={disabled} onClick={onAccept}>
        {action}
      </Button>
    </p>
  );
}
