import { useContext, useState } from "preact/hooks";
import { navigate } from "../../browser/router";
import { HowToPlayDialog } from "../../features/setup/HowToPlayDialog";
import { showPreferences } from "../../page";
import { Confirm, Dialog, Icon, type IconName, Menu, MenuItem } from "../../ui";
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
import {
  AroundTableContext,
  freeSeatFor,
  isPlayingRated,
  mayQueue,
  ownsTheTable,
  runsTheMatch,
  useRoom,
} from "../session";

/** Everything about a room that is not the game itself. */
export function RoomMenu() {
  const room = useRoom();
  const { info, game, isHost, mySeat, act } = room;
  const [opened, setOpened] = useState<keyof typeof dialogs>();
  const close = () => setOpened(undefined);
  const leave = async () => {
    if (await act({ type: "room.leave" })) navigate("/");
  };
  const night = useNightScores();
  const event = useContext(AroundTableContext);
  const playing = info.status === "playing";
  const costsAHand = playing && mySeat;
  const free = playing ? freeSeatFor(room) : undefined;
  const queueing = info.queue || (mayQueue(room) && free === undefined);

  const dialogs = {
    invite: (
      <Dialog title="Invite your friends" onClose={close}>
        <Invite />
      </Dialog>
    ),
    games: isHost && !playing && <NextGameDialog onClose={close} />,
    scores: night && <ScoresDialog night={night} onClose={close} />,
    queue: <QueueDialog onClose={close} />,
    people: <PeopleDialog onClose={close} />,
    rules: <RulesDialog onClose={close} />,
    help: <HowToPlayDialog game={game} onClose={close} />,
    access: <AccessDialog onClose={close} />,
    tv: <TvDialog of={info} onClose={close} />,
    withdraw: event?.withdraw?.(close),
    end: playing && <EndGameDialog onClose={close} />,
    leave: (
      <Confirm title="Leave the table?" action="Leave" onConfirm={leave} onClose={close}>
        {isPlayingRated(info)
          ? "This game is rated. A bot plays your seat to the end, and its result is yours."
          : (game.leaveWarning ?? "You give up your seat and the game goes on without you.")}{" "}
        To step away and keep your seat, just close the page.
      </Confirm>
    ),
  };
  const opener = (dialog: keyof typeof dialogs, icon: IconName, label: string) => (
    <MenuItem icon={icon} onClick={() => setOpened(dialog)}>
      {label}
    </MenuItem>
  );

  return (
    <>
      <Menu label="Table menu" face={<Icon name="menu" />}>
        {free !== undefined && (
          <MenuItem icon="addPerson" onClick={() => act({ type: "room.sit", seat: free })}>
            Join the game
          </MenuItem>
        )}
        {isHost && !playing && opener("games", "games", "Another game")}
        {night && opener("scores", "trophy", "Tonight's scores")}
        {queueing && opener("queue", "queue", "Who plays next")}
        {!info.partOf && opener("invite", "share", "Invite")}
        {!info.partOf && opener("tv", "tv", "Show on a TV")}
        {opener("people", "people", "People")}
        {game.options.length > 0 && opener("rules", "rules", "Rules in force")}
        {opener("help", "help", "How to play")}
        <MenuItem icon="preferences" onClick={showPreferences}>
          Preferences
        </MenuItem>
        {ownsTheTable(room) && opener("access", "lock", "Who may join")}
        {playing &&
          runsTheMatch(room) &&
          game.endsOnRequest &&
          opener("end", "finish", "End the game")}
        {event?.withdraw && opener("withdraw", "leave", "Stop playing")}
        {!info.partOf && (
          <MenuItem icon="leave" onClick={costsAHand ? () => setOpened("leave") : leave}>
            Leave table
          </MenuItem>
        )}
      </Menu>
      {opened && dialogs[opened]}
    </>
  );
}
