import { dayAndTime, listed } from "../../lib";
import { StartButton } from "../lobby/StartButton";
import { nextUp, queueOf, useRoom } from "../session";

/** What the table is waiting for between matches, and who is waiting for a seat. */
export function WhatNext() {
  const room = useRoom();
  const { quick, startsAt } = room.info;
  const queue = queueOf(room).map(({ user }) => user.name);
  const turns = nextUp(room) ?? (queue.length > 0 && `Waiting for a turn: ${listed(queue)}`);
  return (
    <footer class="tv-what-next one-column">
      {quick ? <p class="aside">The game starts when its players are ready</p> : <StartButton />}
      {startsAt && <small>Planned for {dayAndTime.format(startsAt)}</small>}
      {turns && <small class="clipped">{turns}</small>}
    </footer>
  );
}
