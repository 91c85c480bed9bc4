import { useState } from "preact/hooks";
import { navigate } from "../app/router";
import { Confirm, Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Menu, MenuItem } from "../ui/Menu";
import { AccessDialog } from "./dialogs/AccessDialog";
import { HowToPlayDialog } from "./dialogs/HowToPlayDialog";
import { PeopleDialog } from "./dialogs/PeopleDialog";
import { RulesDialog } from "./dialogs/RulesDialog";
import { Invite } from "./lobby/Invite";
import { useRoom } from "./room";

type Opened = "invite" | "people" | "rules" | "help" | "access" | "leave";

/** Everything about a room that is not the game itself. */
export function RoomMenu() {
  const { info, game, isHost, mySeat, act } = useRoom();
  const [opened, setOpened] = useState<Opened>();
  const close = () => setOpened(undefined);
  const leave = async () => {
    if (await act({ type: "room.leave" })) navigate("/");
  };
  const costsAHand = info.status === "playing" && mySeat;
  return (
    <>
      <Menu label="Table menu" face={<Icon name="menu" />}>
        <MenuItem icon="share" onClick={() => setOpened("invite")}>
          Invite
        </MenuItem>
        <MenuItem icon="people" onClick={() => setOpened("people")}>
          People
        </MenuItem>
        {game.options.length > 0 && (
          <MenuItem icon="rules" onClick={() => setOpened("rules")}>
            Rules in force
          </MenuItem>
        )}
        <MenuItem icon="help" onClick={() => setOpened("help")}>
          How to play
        </MenuItem>
        {isHost && (
          <MenuItem icon="lock" onClick={() => setOpened("access")}>
            Who may join
          </MenuItem>
        )}
        <MenuItem icon="leave" onClick={costsAHand ? () => setOpened("leave") : leave}>
          Leave table
        </MenuItem>
      </Menu>
      {opened === "invite" && (
        <Dialog title="Invite your friends" onClose={close}>
          <Invite />
        </Dialog>
      )}
      {opened === "people" && <PeopleDialog onClose={close} />}
      {opened === "rules" && <RulesDialog onClose={close} />}
      {opened === "help" && <HowToPlayDialog game={game} onClose={close} />}
      {opened === "access" && <AccessDialog onClose={close} />}
      {opened === "leave" && (
        <Confirm title="Leave the table?" action="Leave" onConfirm={leave} onClose={close}>
          {game.peopleOnly
            ? "The game cannot go on without you, so leaving loses it."
            : "You give up your seat and the game goes on without you."}{" "}
          To step away and keep your seat, just close the page.
        </Confirm>
      )}
    </>
  );
}
