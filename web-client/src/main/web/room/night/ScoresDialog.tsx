import type { RoomScores } from "protocol";
import { listed } from "../../lib";
import { gameName } from "../../state";
import { Collapsible, Confirm, Dialog, DialogButton } from "../../ui";
import { ownsTheTable, useRoom } from "../session";
import { Standings } from "./Standings";

/** The whole scoreboard of the night, and the games behind it. */
export function ScoresDialog({ night, onClose }: { night: RoomScores; onClose(): void }) {
  const room = useRoom();
  const { session, act } = room;
  const { matches, scores, recent } = night;
  const first = matches - recent.length + 1;
  const namesOf = (ids: string[]) =>
    scores
      .filter(({ user }) => ids.includes(user.id))
      .map(({ user }) => (user.id === session.user.id ? "you" : user.name));
  const clear = async () => (await act({ type: "room.clearScores" })) && onClose();
  const confirm = (close: () => void) => (
    <Confirm
      title="Clear tonight's scores?"
      action="Clear the scores"
      onConfirm={clear}
      onClose={close}
    >
      Everyone goes back to nothing. The games stay in their history.
    </Confirm>
  );

  return (
    <Dialog title="Tonight's scores" onClose={onClose}>
      <Standings lines={scores} full />
      <h3>Games played</h3>
      <ol class="night-games" start={first} aria-label="Games played">
        {recent.map(({ game, winners }, index) => (
          <li key={first + index}>
            <span class="captioned">
              {gameName(game)}
              <small>
                {namesOf(winners).length > 0
                  ? `Won by ${listed(namesOf(winners))}`
                  : "Nobody here won"}
              </small>
            </span>
          </li>
        ))}
      </ol>
      <Collapsible title="How points are given">
        <p class="muted">
          First place gets 10, last gets 0, and the rest are spread between. A team shares its
          place. When everyone plays together, a win is 7 and a loss 3. Waiting for a turn is worth
          5.
        </p>
      </Collapsible>
      {ownsTheTable(room) && <DialogButton dialog={confirm}>Start afresh</DialogButton>}
    </Dialog>
  );
}
