import { Avatar, Button, Confirm, DialogButton, IconButton, NameTag, Switch } from "../ui";
import { useEvent } from "./event";
import { Pace, Rounds } from "./FormatPanel";
/** What the organiser can do while the event runs. */
export function RunningControls() {
  const { session, info, game, isOrganiser } = useEvent();
  if (!isOrganiser || info.status !== "playing") return null;
  const { round, stage, settings } = info;
  const inHands = !!settings.hands || !!game.cardGame;
  const stop = inHands
    ? "Every table finishes the hand in play, and its scores stand as they are then."
    : "Every game stops now. One that cannot be scored as it stands counts for nobody.";
  const endRound = (close: () => void) => (
    <Confirm
      title={`End round ${round}?`}
      action="End the round"
      onConfirm={() => session.act({ type: "event.endRound", round })}
      onClose={close}
    >
      {stop}
    </Confirm>
  );
  const finish = (close: () => void) => (
    <Confirm
      title="Finish the event early?"
      action="Finish"
      onConfirm={() => session.act({ type: "event.finish" })}
      onClose={close}
    >
      {stage !== "between" && stop} The standings are then final.
    </Confirm>
  );
  return (
    <section class="panel" aria-label="Organiser">
      <h2>Organiser</h2>
      {round < info.rounds && (
        <Switch
          label={stage === "between" ? "Pause" : "Pause after this round"}
          on={settings.paused}
          onChange={(paused) => session.act({ type: "event.configure", paused })}
        />
      )}
      {stage !== "finishing" && <Rounds />}
      <Pace />
      <div class="actions">
        <DialogButton small disabled={stage !== "playing"} dialog={endRound}>
          End this round
        </DialogButton>
        <DialogButton small icon="finish" disabled={stage === "finishing"} dialog={finish}>
          Finish early
        </DialogButton>
      </div>
    </section>
  );
}

/** Those who have come late, for the organiser to let in. */
export function Latecomers() {
  const { session, info, isOrganiser, away } = useEvent();
  if (!isOrganiser || info.status !== "playing" || info.waiting.length === 0) return null;
  const gone = info.standings.filter(
    ({ user, left, out }) => !out && (left || away.includes(user.id)),
  );
  return (
    <section class="panel" aria-label="Latecomers">
      <h2>Asking for a place</h2>
      <ul class="event-people">
        {info.waiting.map((user) => (
          <li key={user.id} class="row wrapping">
            <Avatar user={user} />
            <NameTag name={user.name} />
            <Button
              small
              kind="primary"
              aria-label={`Let ${user.name} in`}
              onClick={() => session.act({ type: "event.admit", user: user.id })}
            >
              Let in
            </Button>
            <IconButton
              icon="close"
              label={`Turn ${user.name} down`}
              onClick={() => session.act({ type: "event.play", playing: false, user: user.id })}
            />
            {gone.length > 0 && (
              <div class="event-substitutes row wrapping">
                <small class="muted">Or take the seat and points of</small>
                {gone.map(({ user: leaver, left }) => (
                  <Button
                    key={leaver.id}
                    small
                    aria-label={`${user.name} takes over from ${leaver.name}`}
                    onClick={() =>
                      session.act({ type: "event.admit", user: user.id, replaces: leaver.id })
                    }
                  >
                    <bdi class="clipped">{leaver.name}</bdi> ({left ? "left" : "away"})
                  </Button>
                ))}
              </div>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
