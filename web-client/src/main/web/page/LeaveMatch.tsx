import type { RoomSummary } from "protocol";
import { gameName, useGame } from "../state";
import { Button, Dialog } from "../ui";

/** Asks before an invite takes someone from a match, and says what becomes of it. */
export function LeaveMatch(props: { match: RoomSummary; onLeave(): void; onClose(): void }) {
  const { match, onLeave, onClose } = props;
  const { peopleOnly, cardGame, partnerships } = useGame(match.game) ?? {};
  const { rated } = match;
  const meanwhile =
    match.players.length === 1
      ? "The game pauses if nobody is at the table."
      : peopleOnly
        ? "The others may have to wait for you, and you may miss your turns."
        : `The others play on, and after 30 seconds a bot plays ${cardGame ? "your cards" : "for you"}.`;
  return (
    <Dialog
      title={`Leave your ${rated ? "rated " : ""}game of ${gameName(match.game)}?`}
      onClose={onClose}
    >
      {rated && (
        <p>
          <b>
            The result counts toward your rating, {partnerships && "and your partner's, "}even if a
            bot loses it.
          </b>
        </p>
      )}
      <p>{meanwhile} You keep your seat, and can go back to it from the home page.</p>
      <div class="actions">
        <Button kind={rated ? "primary" : undefined} onClick={onClose}>
          Stay
        </Button>
        <Button kind={rated ? "danger" : "primary"} onClick={onLeave}>
          Leave and accept
        </Button>
      </div>
    </Dialog>
  );
}
