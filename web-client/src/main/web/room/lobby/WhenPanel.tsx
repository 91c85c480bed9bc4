import { useState } from "preact/hooks";
import { scheduleOf, showBesideTime, WhenEditor, whenOf } from "../../features/setup/WhenEditor";
import { dayAndTime } from "../../lib";
import { PushOffer } from "../../page";
import { Captioned, Dialog, DialogButton, Form, Icon } from "../../ui";
import { ownsTheTable, useRoom } from "../session";

/** When a daily or planned table is played, and the ways not to miss it. */
export function WhenPanel() {
  const { info, mySeat } = useRoom();
  if (!info.turnHours && !info.startsAt) return null;
  return (
    <section class="panel" aria-label="When">
      <WhenSummary />
      {info.startsAt && (
        <a class="button small" href={`/api/rooms/${info.room}/calendar.ics`} download>
          <Icon name="calendar" />
          Add to my calendar
        </a>
      )}
      {mySeat && (
        <PushOffer why={info.turnHours ? "Be told when it is your turn" : "Get a reminder"} />
      )}
    </section>
  );
}

export function WhenSummary() {
  const room = useRoom();
  const { turnHours, startsAt } = room.info;
  const [label, note] = startsAt
    ? [dayAndTime.format(startsAt), "Your seat is kept for you"]
    : turnHours
      ? ["Daily game", `${turnHours} hours for each move, and no other clock`]
      : ["Playing now", "Or plan it for later"];
  return (
    <div class="row">
      <Captioned label={label} note={note} />
      {ownsTheTable(room) && (
        <DialogButton small icon="calendar" dialog={(close) => <WhenDialog onClose={close} />}>
          When
        </DialogButton>
      )}
    </div>
  );
}

function WhenDialog({ onClose }: { onClose(): void }) {
  const { session, game, info } = useRoom();
  const [when, setWhen] = useState(() => whenOf(info));
  const save = async () => session.request({ type: "room.configure", ...scheduleOf(when) });
  return (
    <Dialog title="When will you play?" onClose={onClose}>
      <Form action="Save" submit={() => save().then(onClose, showBesideTime)}>
        <WhenEditor game={game} value={when} onChange={setWhen} />
      </Form>
    </Dialog>
  );
}
