import { listed, useStore } from "../../lib";
import { quickMatch } from "../../state";
import { Button, toastRefusal } from "../../ui";
import { QuickClock } from "../lobby/QuickLobby";
import { occupantOf, useRoom } from "../session/room";

/** The buttons after a quick match, whose players each choose whether to play again. */
export function QuickAgain() {
  const { session, info, game, mySeat, act } = useRoom();
  const status = useStore(session.quick);
  const keen = info.seats.flatMap(({ user }) =>
    user && status?.ready.includes(user.id) ? [user.name] : [],
  );
  const hasRoom = info.seats.some((seat) => !occupantOf(seat));
  return (
    <>
      {keen.length > 0 && (
        <p class="aside" role="status">
          {listed(keen)} would like to play again
        </p>
      )}
      <QuickClock status={status} />
      {mySeat || hasRoom ? (
        <Button
          kind="primary"
          onClick={() => act(mySeat ? { type: "room.start" } : { type: "room.sit", seat: 0 })}
        >
          {mySeat ? "Play again" : "Join the next game"}
        </Button>
      ) : (
        <Button kind="primary" onClick={() => quickMatch(game.id).catch(toastRefusal)}>
          Find another table
        </Button>
      )}
    </>
  );
}
