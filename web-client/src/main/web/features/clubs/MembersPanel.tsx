import { useRef, useState } from "preact/hooks";
import type { ClubMember } from "protocol";
import { classes, copyFrom, dotted, isolated } from "../../lib";
import { ReportButton } from "../../page";
import {
  Avatar,
  Button,
  Captioned,
  Collapsible,
  Confirm,
  DialogButton,
  IconButton,
  NameTag,
  toast,
} from "../../ui";
import { BlockButton } from "../friends/BlockButton";
import { useClub } from "./club";
export function MembersPanel() {
  const {
    club: { members, removed },
    act,
  } = useClub();
  return (
    <section class="panel" aria-label="Members">
      <h2>
        Members{" "}
        <small class="club-count muted">
          {members.filter(({ online }) => online).length} of {members.length} online
        </small>
      </h2>
      <ul class="club-members">
        {members.map((member) => (
          <MemberRow key={member.user.id} member={member} />
        ))}
      </ul>
      {removed.length > 0 && (
        <Collapsible title="Removed" summary="The invitation link does not let them in">
          <ul class="club-members">
            {removed.map((user) => (
              <li key={user.id} class="row">
                <NameTag name={user.name} />
                <Button
                  small
                  aria-label={`Allow ${user.name} back`}
                  onClick={() => act("DELETE", `/removed/${user.id}`)}
                >
                  Allow back
                </Button>
              </li>
            ))}
          </ul>
        </Collapsible>
      )}
    </section>
  );
}

function MemberRow({ member: { user, organiser, online } }: { member: ClubMember }) {
  const { club, me, act } = useClub();
  const [open, setOpen] = useState(false);
  const isMe = user.id === me;
  const remove = (close: () => void) => (
    <Confirm
      title={`Remove ${isolated(user.name)}?`}
      action="Remove"
      onConfirm={() => act("DELETE", `/members/${user.id}`)}
      onClose={close}
    >
      They lose sight of the club, and its link no longer lets them in.
    </Confirm>
  );
  return (
    <li class={classes("row wrapping", online && "online")}>
      <Avatar user={user} />
      <NameTag
        name={user.name}
        note={dotted(isMe && "You", organiser && "Organiser", online && "Online") || undefined}
      />
      {(!isMe || organiser) && (
        <IconButton
          icon="more"
          label={`Options for ${user.name}`}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        />
      )}
      {open && (
        <div class="club-options actions">
          {club.organiser && (
            <Button
              small
              icon="host"
              onClick={() => act("PUT", `/members/${user.id}`, { organiser: !organiser })}
            >
              {organiser ? "End the organiser's role" : "Make organiser"}
            </Button>
          )}
          {club.organiser && !isMe && (
            <DialogButton small icon="removePerson" dialog={remove}>
              Remove
            </DialogButton>
          )}
          {!isMe && <BlockButton user={user} />}
          {!isMe && (
            <ReportButton
              form={{ user: user.id }}
              what={isolated(user.name)}
              label={`Report ${user.name}`}
              user={user}
            />
          )}
        </div>
      )}
    </li>
  );
}

export function InvitationPanel() {
  const {
    club: { link },
    act,
  } = useClub();
  const field = useRef<HTMLInputElement>(null);
  if (!link) return null;
  async function copy() {
    toast(
      field.current && (await copyFrom(field.current))
        ? "Link copied"
        : "The link is selected, ready to copy",
    );
  }
  const renew = (close: () => void) => (
    <Confirm
      title="Make a new link?"
      action="New link"
      onConfirm={() => act("POST", "/invitation")}
      onClose={close}
    >
      The old one stops working. Those who have joined stay.
    </Confirm>
  );
  return (
    <section class="panel" aria-label="Invitation">
      <Captioned
        label={<h2>Invitation</h2>}
        note="Anyone with this link and an account can join."
      />
      <input
        ref={field}
        class="input muted"
        aria-label="Invitation link"
        readOnly
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="actions">
        <Button small kind="primary" icon="copy" onClick={copy}>
          Copy link
        </Button>
        <DialogButton small dialog={renew}>
          New link
        </DialogButton>
      </div>
    </section>
  );
}
