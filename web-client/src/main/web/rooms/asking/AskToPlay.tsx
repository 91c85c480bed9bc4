import { Button } from "../../ui/Button";
import { useRoom } from "../room";
import { mayAsk, myRequest } from "./requests";

/** A spectator's way into a match under way. A host who is watching needs nobody's leave. */
export function AskToPlay() {
  const room = useRoom();
  const { info, isHost, act } = room;
  const request = myRequest(room);
  if (!mayAsk(room) || request === "declined") return null;

  const bot = info.seats.find(({ bot }) => bot);
  if (isHost && !info.hostFor) {
    return bot ? (
      <Button small kind="primary" onClick={() => act({ type: "room.sit", seat: bot.seat })}>
        Sit in
      </Button>
    ) : null;
  }
  const asking = request === "asking";
  return (
    <Button
      small
      kind={asking ? undefined : "primary"}
      title={asking ? "Waiting for the host to answer" : undefined}
      onClick={() => act({ type: "room.ask", asking: !asking })}
    >
      {asking ? "Stop asking" : "Ask to play"}
    </Button>
  );
}
