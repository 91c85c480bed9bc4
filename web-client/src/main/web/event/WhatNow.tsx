import { counted } from "../lib";
import { Button, MessageClock } from "../ui";
import { type CurrentEvent, mySeatIn, useEvent } from "./event";
/** The one thing that the viewer needs to know while the event runs, and anything to press. */
export function WhatNow() {
  const event = useEvent();
  const { session, info, me, isOrganiser, open } = event;
  const mine = info.tables.find(({ room }) => room === info.you?.room);
  const line = info.standings.find(({ user }) => user.id === me);
  const [headline, detail] = newsFor(event);
  return (
    <section class="event-now paper panel" aria-label="What happens next">
      <div class="row wrapping">
        <div class="grow" role="status">
          <h2>{headline}</h2>
          <p class="muted">{detail}</p>
        </div>
        {mine && (
          <Button kind="primary" onClick={() => open(mine)}>
            Go to your table
          </Button>
        )}
        {!info.you && !line?.out && (
          <Button
            small
            icon="addPerson"
            onClick={() => session.act({ type: "event.play", playing: true })}
          >
            {line?.left ? "Come back in" : "Ask to play"}
          </Button>
        )}
        {isOrganiser && info.stage === "between" && (
          <Button kind="primary" onClick={() => session.act({ type: "event.start" })}>
            Start round {info.round + 1}
          </Button>
        )}
      </div>
      <MessageClock of={info} calm />
    </section>
  );
}

function newsFor(event: CurrentEvent): [headline: string, detail: string] {
  const { info, me } = event;
  const line = info.standings.find(({ user }) => user.id === me);
  const between = info.stage === "between";
  const playing = info.tables.filter(({ points }) => !points).length;
  const wait = !between
    ? `${counted(playing, "table")} still playing.`
    : info.clock
      ? `Round ${info.round + 1} starts by itself.`
      : info.settings.paused
        ? `Paused until ${info.organiser === me ? "you start" : "the organiser starts"} round ${info.round + 1}.`
        : "It goes on when a player is back.";
  if (info.waiting.some(({ id }) => id === me))
    return ["Waiting for a place", `The organiser can let you in. ${wait}`];
  if (line?.out) return ["You are out", `You can watch the rest. ${wait}`];
  if (!info.you) return [line?.left ? "You are marked as gone" : "You are watching", wait];
  if (info.you.room) return [mySeatIn(event, info.round - 1) ?? "Your table", "Your game is on."];
  const next = mySeatIn(event, info.round);
  const rest = info.format === "knockout" ? "You have a bye" : "You sit out";
  if (between) return [next ? `Next: ${next}` : `${rest} in round ${info.round + 1}`, wait];
  const isNew = info.format !== "knockout" && line?.scores.every((score) => score === null);
  const headline = mySeatIn(event, info.round - 1)
    ? "Your table has finished"
    : isNew && info.round < info.rounds
      ? "Your first round is to come"
      : `${rest} this round`;
  return [headline, next ? `${wait} Next: ${next}.` : wait];
}
