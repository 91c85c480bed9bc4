import { EventOffer } from "../night/EventOffer";
import "./lobby.css";
import { dayAndTime, listed } from "../../lib";
import { departures, presetOf } from "../../state";
import { Button, Captioned, DialogButton, Icon } from "../../ui";
import { ChangeRulesDialog, RulesDialog } from "../dialogs/RulesDialog";
import { TvDialog } from "../dialogs/TvDialog";
import { NextGameDialog } from "../night/NextGameDialog";
import { NightPanel } from "../night/NightPanel";
import { QueueButton, QueueDialog } from "../night/QueueDialog";
import { freeSeatFor, nextUp, queueOf, useRoom } from "../session";
import { FirstTime } from "./FirstTime";
import { Invite } from "./Invite";
import { RatingNote } from "./RatingNote";
import { Seats } from "./Seats";
import { StartButton } from "./StartButton";
import { FitTable } from "./TableSize";
import { WhenPanel, WhenSummary } from "./WhenPanel";

/** Between matches: inviting friends, picking seats and partners, and agreeing on the rules. */
export function Lobby() {
  const room = useRoom();
  const { info, game, isHost } = room;
  const next = nextUp(room);
  return (
    <div class="lobby">
      <h1 class="unseen" tabIndex={-1}>
        {game.name} lobby
      </h1>
      <div class="lobby-main">
        <section class="lobby-table stack">
          <Seats />
        </section>
        <section class="lobby-go stack">
          {next && <p class="aside">{next}</p>}
          {info.startsAt && <p class="aside">Planned for {dayAndTime.format(info.startsAt)}</p>}
          <div class="lobby-start row">
            <FitTable kind="primary" />
            <StartButton />
            {isHost && (
              <DialogButton dialog={(close) => <NextGameDialog onClose={close} />}>
                Change game
              </DialogButton>
            )}
          </div>
          <RatingNote />
          <Queue />
          <EventOffer />
        </section>
      </div>
      <div class="lobby-side stack">
        <FirstTime />
        <WhenPanel />
        <NightPanel />
        <section class="paper panel" aria-label="Invite your friends">
          <Invite />
        </section>
        <section class="panel">
          {game.options.length > 0 && <RulesSummary />}
          {isHost && !info.turnHours && !info.startsAt && <WhenSummary />}
          <TvOffer />
          {info.listed && !info.hasPassword && (
            <span class="captioned">
              Public table<small>Anyone can find it on the home page</small>
            </span>
          )}
          <Watchers />
          {info.status === "finished" && (
            <Button small onClick={() => room.showLobby(false)}>
              See the last result
            </Button>
          )}
        </section>
      </div>
    </div>
  );
}

function Queue() {
  const room = useRoom();
  const me = room.session.user.id;
  const names = queueOf(room).map(({ user }) => (user.id === me ? "You" : user.name));
  if (names.length === 0) return null;
  return (
    <div class="lobby-queue panel">
      <span class="captioned grow">
        {names.length} waiting for a turn
        <small class="clipped">{names.join(", ")}</small>
      </span>
      <DialogButton small icon="queue" dialog={(close) => <QueueDialog onClose={close} />}>
        Queue
      </DialogButton>
    </div>
  );
}

function Watchers() {
  const room = useRoom();
  const { info, mySeat, act } = room;
  const names = [
    ...info.spectators.flatMap(({ user }) => (info.queue?.includes(user.id) ? [] : [user.name])),
    ...(info.admins ?? []).map(({ name }) => `${name} (administrator)`),
  ];
  return (
    <div class="row">
      <Captioned label="Watching" note={listed(names) || "Nobody"} />
      {mySeat && (
        <Button small icon="watch" onClick={() => act({ type: "room.sit" })}>
          Just watch
        </Button>
      )}
      {freeSeatFor(room) === undefined && <QueueButton />}
    </div>
  );
}

function TvOffer() {
  const { link, room } = useRoom().info;
  const way = `Go to ${new URL(link).host}/tv and enter ${room}`;
  return (
    <div class="row">
      <Captioned label="Big screen" note={way} />
      <DialogButton
        small
        icon="tv"
        dialog={(close) => <TvDialog of={{ link, room }} onClose={close} />}
      >
        Show on a TV
      </DialogButton>
    </div>
  );
}

export function RulesSummary() {
  const { info, game, isHost } = useRoom();
  const rules = (close: () => void) =>
    isHost ? <ChangeRulesDialog onClose={close} /> : <RulesDialog onClose={close} />;
  const preset = presetOf(game, info.options);
  const changes = departures(game, info.options).join(" · ");
  return (
    <div class="row">
      <span class="captioned grow">
        <span>
          {preset?.name ?? (changes ? "House rules" : "Standard rules")}{" "}
          {info.hasPassword && <Icon name="lock" />}
        </span>
        <small>{changes || preset?.description}</small>
      </span>
      <DialogButton small icon={isHost ? "settings" : "rules"} dialog={rules}>
        Rules
      </DialogButton>
    </div>
  );
}
