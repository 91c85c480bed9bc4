import "./lobby.css";
import { useState } from "preact/hooks";
import { counted, listed } from "../../lib/text";
import { departures, presetOf } from "../../setup/options";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { ChangeRulesDialog, RulesDialog } from "../dialogs/RulesDialog";
import { WaitingForHost } from "../PlayAgain";
import { mayStart, occupantOf, playersMissing, useRoom } from "../room";
import { Invite } from "./Invite";
import { SeatPicker } from "./SeatPicker";

/** Between matches: inviting friends, picking seats and partners, and agreeing on the rules. */
export function Lobby() {
  const room = useRoom();
  const { info, game, mySeat, act } = room;
  const free = info.seats.filter((seat) => !occupantOf(seat)).length;
  const missing = playersMissing(room);
  const watchers = info.spectators.map(({ user }) => user.name);
  return (
    <div class="lobby">
      <h1 class="unseen">{game.name} lobby</h1>
      <section class="lobby-table stack">
        <SeatPicker />
        {missing > 0 ? (
          <p class="aside">Waiting for {counted(missing, "more player")}</p>
        ) : mayStart(room) ? (
          <Button kind="primary" onClick={() => act({ type: "room.start" })}>
            {free > 0 && !game.peopleOnly ? `Start with ${counted(free, "bot")}` : "Start the game"}
          </Button>
        ) : (
          <WaitingForHost />
        )}
      </section>
      <section class="lobby-invite paper panel" aria-label="Invite your friends">
        <Invite />
      </section>
      <section class="lobby-details panel">
        {game.options.length > 0 && <RulesSummary />}
        <div class="row">
          <span class="captioned grow">
            Watching
            <small>{listed(watchers) || "Nobody"}</small>
          </span>
          {mySeat && (
            <Button small icon="watch" onClick={() => act({ type: "room.sit" })}>
              Just watch
            </Button>
          )}
        </div>
        {info.status === "finished" && (
          <Button small onClick={() => room.showLobby(false)}>
            See the last result
          </Button>
        )}
      </section>
    </div>
  );
}

function RulesSummary() {
  const { info, game, isHost } = useRoom();
  const [open, setOpen] = useState(false);
  const Rules = isHost ? ChangeRulesDialog : RulesDialog;
  const preset = presetOf(game, info.options);
  return (
    <div class="row">
      <span class="captioned grow">
        <span>
          {preset?.name ?? "House rules"} {info.hasPassword && <Icon name="lock" />}
        </span>
        <small>{departures(game, info.options).join(" · ") || preset?.description}</small>
      </span>
      <Button small icon={isHost ? "settings" : "rules"} onClick={() => setOpen(true)}>
        Rules
      </Button>
      {open && <Rules onClose={() => setOpen(false)} />}
    </div>
  );
}
