import { FEWEST_PLAYERS } from "../../features/events/formats";
import { Button, Captioned, Dialog, DialogButton } from "../../ui";
import { ownsTheTable, useRoom } from "../session";
/** Offers the host of a table with people left over to seat them all, as an event. */
export function EventOffer({ compact }: { compact?: boolean }) {
  const room = useRoom();
  const { info, game, act } = room;
  const format = game.eventFormats?.[0];
  const seated = info.seats.filter(({ user }) => user).length;
  const people = seated + info.spectators.length;
  if (!format || !ownsTheTable(room) || people <= info.seats.length || people < FEWEST_PLAYERS)
    return null;
  const ask = (close: () => void) => (
    <Dialog title="Play at several tables?" onClose={close}>
      <p>
        This table becomes an event, with all {people} of you in it and the same link. You then
        choose the format and start it. It cannot be turned back into a table.
      </p>
      <Button kind="primary" onClick={() => act({ type: "room.toEvent", format })}>
        Make it an event
      </Button>
    </Dialog>
  );
  const button = (
    <DialogButton small icon="people" dialog={ask}>
      Seat everyone
    </DialogButton>
  );
  if (compact) return button;
  return (
    <div class="lobby-queue panel">
      <Captioned label={`${people} people`} note={`Only ${info.seats.length} seats`} />
      {button}
    </div>
  );
}
