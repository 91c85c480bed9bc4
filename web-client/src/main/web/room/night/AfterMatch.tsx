import { EventOffer } from "./EventOffer";
import "./night.css";
import { useState } from "preact/hooks";
import type { RoomScores } from "protocol";
import { ordinal } from "../../lib";
import { Button } from "../../ui";
import { isQueued, nextUp, useRoom } from "../session";
import { NextGameDialog } from "./NextGameDialog";
import { QueueButton } from "./QueueDialog";
import { ScoresDialog } from "./ScoresDialog";
import { useNightScores } from "./Standings";

/** What a result means for the rest of the night: whose turn it is, the scores, the next game. */
export function AfterMatch() {
  const room = useRoom();
  const night = useNightScores();
  const [opened, setOpened] = useState<"games" | "scores">();
  const close = () => setOpened(undefined);
  // Strangers who have played once are not yet making a night of it.
  const worthShowing = night && (!room.info.quick || night.matches > 1);
  const next = nextUp(room);
  return (
    <>
      {next && <p class="aside">{next}</p>}
      <div class="actions">
        {room.isHost && (
          <Button small icon="games" onClick={() => setOpened("games")}>
            Another game
          </Button>
        )}
        {!isQueued(room) && <QueueButton />}
        <EventOffer compact />
        {worthShowing && (
          <Button small icon="trophy" onClick={() => setOpened("scores")}>
            {placeTonight(night, room.session.user.id, room.info.turnHours ? "overall" : "tonight")}
          </Button>
        )}
      </div>
      {opened === "games" && room.isHost && <NextGameDialog onClose={close} />}
      {opened === "scores" && night && <ScoresDialog night={night} onClose={close} />}
    </>
  );
}

function placeTonight({ scores }: RoomScores, me: string, span: string): string {
  const mine = scores.find(({ user }) => user.id === me);
  if (!mine) return "Tonight's scores";
  return scores.every(({ rank }) => rank === 1) ? `Tied ${span}` : `${ordinal(mine.rank)} ${span}`;
}
