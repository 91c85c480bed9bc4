import { useState } from "preact/hooks";
import { navigate } from "../../browser/router";
import { HowToPlayDialog } from "../../features/setup/HowToPlayDialog";
import { showPreferences } from "../../page/PreferencesDialog";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Menu, MenuItem } from "../../ui/Menu";
import { AccessDialog } from "../dialogs/AccessDialog";
import { EndGameDialog } from "../dialogs/EndGameDialog";
import { PeopleDialog } from "../dialogs/PeopleDialog";
import { RulesDialog } from "../dialogs/RulesDialog";
import { TvDialog } from "../dialogs/TvDialog";
import { Invite } from "../lobby/Invite";
import { NextGameDialog } from "../night/NextGameDialog";
import { QueueDialog } from "../night/QueueDialog";
import { ScoresDialog } from "../night/ScoresDialog";
import { useNightScores } from "../night/Standings";
import { mayQueue } from "../session/queue";
import { freeSeatFor, isPlayingRated, ownsTheTable, runsTheMatch, useRoom } from "../session/room";

type Opened =
  | "invite"
  | "games"
  | "scores"
  | "queue"
  | "people"
  | "rules"
  | "help"
  | "access"
  | "tv"
  | "end"
  | "leave";

/** Everything about a room that is not the game itself. */
export function RoomMenu() {
  const room = useRoom();
  const { info, game, isHost, mySeat, act } = room;
  const [opened, setOpened] = useState<Opened>();
  const close = () => setOpened(undefined);
  const leave = async () => {
    if (await act({ type: "room.leave" })) navigate("/");
  };
  const night = useNightScores();
  const playing = info.status === "playing";
  const costsAHand = playing && mySeat;
  const free = playing ? freeSeatFor(room) : undefined;
  return (
    <>
      <Menu label="Table menu" face={<Icon name="menu" />}>
        {free !== undefined && (
          <MenuItem icon="addPerson" onClick={() => act({ type: "room.sit", seat: free })}>
            Join the game
          </MenuItem>
        )}
        {isHost && !playing && (
          <MenuItem icon="games" onClick={() => setOpened("games")}>
            Another game
          </MenuItem>
        )}
        {night && (
          <MenuItem icon="trophy" onClick={() => setOpened("scores")}>
            Tonight's scores
          </MenuItem>
        )}
        {(info.queue || (mayQueue(room) && free === undefined)) && (
          <MenuItem icon="queue" onClick={() => setOpened("queue")}>
            Who plays next
          </MenuItem>
        )}
        <MenuItem icon="share" onClick={() => setOpened("invite")}>
          Invite
        </MenuItem>
        {game.Tv && (
          <MenuItem icon="tv" onClick={() => setOpened("tv")}>
            Show on a TV
          </MenuItem>
        )}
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
        <MenuItem icon="preferences" onClick={showPreferences}>
          Preferences
        </MenuItem>
        {ownsTheTable(room) && (
          <MenuItem icon="lock" onClick={() => setOpened("access")}>
            Who may join
          </MenuItem>
        )}
        {playing && runsTheMatch(room) && game.endsOnRequest && (
          <MenuItem icon="finish" onClick={() => setOpened("end")}>
            End the game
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
      {opened === "games" && isHost && !playing && <NextGameDialog onClose={close} />}
      {opened === "scores" && night && <ScoresDialog night={night} onClose={close} />}
      {opened === "queue" && <QueueDialog onClose={close} />}
      {opened === "people" && <PeopleDialog onClose={close} />}
      {opened === "rules" && <RulesDialog onClose={close} />}
      {opened === "help" && <HowToPlayDialog game={game} onClose={close} />}
      {opened === "access" && <AccessDialog onClose={close} />}
      {opened === "tv" && <TvDialog onClose={close} />}
      {opened === "end" && playing && <EndGameDialog onClose={close} />}
      {opened === "leave" && (
        <Confirm title="Leave the table?" action="Leave" onConfirm={leave} onClose={close}>
          {isPlayingRated(info)
            ? "This game is rated. A bot plays your seat to the end, and its result is yours."
            : (game.leaveWarning ?? "You give up your seat and the game goes on without you.")}{" "}
          To step away and keep your seat, just close the page.
        </Confirm>
      )}
    </>
  );
}
