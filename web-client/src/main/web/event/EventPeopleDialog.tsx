import { useState } from "preact/hooks";
import type { User } from "protocol";
import { BlockButton } from "../features/friends/BlockButton";
import { dotted, isolated } from "../lib";
import { ReportButton } from "../page";
import { MuteButton } from "../room/dialogs/Person";
import { actIn } from "../room/session";
import { Avatar, Confirm, Dialog, DialogButton, IconButton, NameTag } from "../ui";
import { useEvent } from "./event";
/** Everyone who is here, and what can be done about each. */
export function EventPeopleDialog({ onClose }: { onClose(): void }) {
  const { info, away } = useEvent();
  const players = info.standings.filter(({ left }) => !left).map(({ user }) => user);
  return (
    <Dialog title="People" onClose={onClose}>
      <ul class="people">
        {players.map((user) => (
          <Member
            key={user.id}
            user={user}
            plays
            note={away.includes(user.id) ? "Away" : undefined}
          />
        ))}
        {info.waiting.map((user) => (
          <Member key={user.id} user={user} note="Asks for a place" />
        ))}
        {info.watching.map((user) => (
          <Member key={user.id} user={user} note="Watching" />
        ))}
      </ul>
    </Dialog>
  );
}

function Member({ user, plays, note }: { user: User; plays?: boolean; note?: string }) {
  const { session, info, me, isOrganiser } = useEvent();
  const [open, setOpen] = useState(false);
  const name = isolated(user.name);
  const ownsIt = isOrganiser && !info.organiserFor;
  const remove = (close: () => void) => (
    <Confirm
      title={`Remove ${name}?`}
      action="Remove"
      onConfirm={() => actIn(session, { type: "room.kick", user: user.id })}
      onClose={close}
    >
      They will not be able to come back to this event.
    </Confirm>
  );
  const handOver = (close: () => void) => (
    <Confirm
      title={`Make ${name} the organiser?`}
      action="Make organiser"
      onConfirm={() => session.act({ type: "event.handOver", user: user.id })}
      onClose={close}
    >
      Only they can give the role back.
    </Confirm>
  );
  const withdraw = (close: () => void) => (
    <Confirm
      title={`Go on without ${name}?`}
      action="Mark as gone"
      onConfirm={() => session.act({ type: "event.play", playing: false, user: user.id })}
      onClose={close}
    >
      They can come back in, unless their place has been given away.
    </Confirm>
  );
  const role =
    user.id === info.organiser
      ? info.organiserFor
        ? "Organiser for now"
        : "Organiser"
      : user.id === info.organiserFor && "Organiser";
  return (
    <li class="row">
      <Avatar user={user} />
      <NameTag name={user.name} note={dotted(user.id === me && "You", role, note)} />
      {user.id !== me && (
        <>
          <ReportButton
            form={{ user: user.id, room: info.event }}
            what={name}
            label={`Report ${user.name}`}
            user={user}
          />
          <IconButton
            icon="more"
            label={`Options for ${user.name}`}
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          />
        </>
      )}
      {open && (
        <div class="person-options actions">
          {ownsIt && !user.bot && (
            <DialogButton small icon="host" dialog={handOver}>
              Make organiser
            </DialogButton>
          )}
          {isOrganiser && plays && info.status !== "finished" && (
            <DialogButton small icon="leave" dialog={withdraw}>
              Mark as gone
            </DialogButton>
          )}
          {ownsIt && (
            <DialogButton small icon="removePerson" dialog={remove}>
              Remove
            </DialogButton>
          )}
          <MuteButton user={user} />
          <BlockButton user={user} />
        </div>
      )}
    </li>
  );
}
