import { useState } from "preact/hooks";
import { navigate } from "../browser/router";
import { HowToPlayDialog } from "../features/setup/HowToPlayDialog";
import { showPreferences } from "../page";
import { TvDialog } from "../room/dialogs/TvDialog";
import { LinkCard } from "../room/lobby/Invite";
import { actIn } from "../room/session";
import { Confirm, Dialog, Icon, type IconName, Menu, MenuItem } from "../ui";
import { EventPeopleDialog } from "./EventPeopleDialog";
import { useEvent } from "./event";
import { EventRulesDialog } from "./FormatPanel";
export function EventMenu() {
  const { session, info, game } = useEvent();
  const [opened, setOpened] = useState<keyof typeof dialogs>();
  const close = () => setOpened(undefined);
  const dialogs = {
    invite: <InviteDialog onClose={close} />,
    tv: <TvDialog of={{ room: info.event, link: info.link }} onClose={close} />,
    people: <EventPeopleDialog onClose={close} />,
    rules: <EventRulesDialog onClose={close} />,
    help: <HowToPlayDialog game={game} onClose={close} />,
    withdraw: <WithdrawDialog onClose={close} />,
  };
  const opener = (dialog: keyof typeof dialogs, icon: IconName, label: string) => (
    <MenuItem icon={icon} onClick={() => setOpened(dialog)}>
      {label}
    </MenuItem>
  );
  const leave = async () => {
    if (await actIn(session, { type: "room.leave" })) navigate("/");
  };
  return (
    <>
      <Menu label="Event menu" face={<Icon name="menu" />}>
        {opener("invite", "share", "Invite")}
        {opener("tv", "tv", "Show on a TV")}
        {opener("people", "people", "People")}
        {game.options.length > 0 && opener("rules", "rules", "Rules in force")}
        {opener("help", "help", "How to play")}
        <MenuItem icon="preferences" onClick={showPreferences}>
          Preferences
        </MenuItem>
        {info.you && info.status === "playing" ? (
          opener("withdraw", "leave", "Stop playing")
        ) : (
          <MenuItem icon="leave" onClick={leave}>
            Leave the event
          </MenuItem>
        )}
      </Menu>
      {opened && dialogs[opened]}
    </>
  );
}

export function InviteDialog({ onClose }: { onClose(): void }) {
  const { info, game } = useEvent();
  return (
    <Dialog title="Invite your friends" onClose={onClose}>
      <LinkCard code={info.event} address={info.link} game={game.name} of="event" />
    </Dialog>
  );
}

export function WithdrawDialog({ onClose }: { onClose(): void }) {
  const { session } = useEvent();
  return (
    <Confirm
      title="Stop playing?"
      action="Stop playing"
      onConfirm={() => session.act({ type: "event.play", playing: false })}
      onClose={onClose}
    >
      The event goes on without you, and you can still watch. You can have your place back unless it
      has been given away. To step out for a moment, just close the page.
    </Confirm>
  );
}
