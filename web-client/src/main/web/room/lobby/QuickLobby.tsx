import "./lobby.css";
import "./quick.css";
import { navigate } from "../../browser/router";
import { HowToPlayDialog } from "../../features/setup/HowToPlayDialog";
import { counted, listed, useStore } from "../../lib";
import { Button, DialogButton, MessageClock, Spinner } from "../../ui";
import { playersWanted, type Room, type TimedStatus, useRoom } from "../session";
import { FirstTime } from "./FirstTime";
import { RulesSummary } from "./Lobby";
import { RatingNote } from "./RatingNote";
import { Seats } from "./Seats";

/** Waiting at a quick table, which has no host and starts by itself. */
export function QuickLobby() {
  const room = useRoom();
  const { session, game, mySeat, act } = room;
  const status = useStore(session.quick);
  const help = (close: () => void) => <HowToPlayDialog game={game} onClose={close} />;
  const [heading, detail] = describe(room, status);
  const cancel = async () => {
    if (await act({ type: "room.leave" })) navigate("/", { replace: true });
  };
  return (
    <div class="lobby">
      <h1 class="unseen" tabIndex={-1}>
        {game.name} quick match
      </h1>
      <div class="lobby-main">
        <section class="lobby-table quick-table stack">
          <Seats />
        </section>
      </div>
      <div class="lobby-side stack">
        <section class="quick-wait paper panel" aria-label="Quick match">
          <div role="status">
            <h2 class="row">
              {!status?.clock && <Spinner />} {heading}
            </h2>
            <p class="muted">{detail}</p>
          </div>
          <MessageClock of={status} />
          <RatingNote />
          <div class="actions">
            {mySeat && status?.mayStart && (
              <Button
                kind="primary"
                icon={game.peopleOnly ? undefined : "bot"}
                onClick={() => act({ type: "room.start" })}
              >
                {game.peopleOnly ? "Play on my own" : "Play with bots"}
              </Button>
            )}
            <Button onClick={cancel}>{mySeat ? "Cancel" : "Leave"}</Button>
          </div>
        </section>
        <FirstTime />
        <section class="panel">
          {game.options.length > 0 && <RulesSummary />}
          <DialogButton small icon="help" dialog={help}>
            How to play
          </DialogButton>
        </section>
      </div>
    </div>
  );
}

function describe(room: Room, status?: TimedStatus): [heading: string, detail: string] {
  const { info, game } = room;
  const here = info.seats.flatMap(({ user, online }) => (user && online ? [user] : []));
  switch (status?.stage) {
    case "starting":
      return ["Here we go", "Checking that everyone is still here."];
    case "countdown":
      return ["Starting soon", "There are enough to play, and more may still come."];
    case "deciding": {
      const undecided = here.filter(({ id }) => !status.ready.includes(id));
      return [
        "Another game?",
        `Waiting for ${listed(undecided.map(({ name }) => name))} to decide.`,
      ];
    }
    default: {
      const taken = here.length + info.seats.filter(({ bot }) => bot).length;
      const needed = `${counted(Math.max(1, playersWanted(room) - taken), "more player")} needed.`;
      if (status?.mayStart)
        return ["Still looking", `${needed} You can keep waiting, or start now.`];
      const then = game.peopleOnly
        ? "The game starts by itself."
        : "If nobody comes soon, bots can fill in.";
      return ["Looking for players", `${needed} ${then}`];
    }
  }
}
