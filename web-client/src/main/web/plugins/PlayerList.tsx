import { useContext, useEffect, useRef } from "preact/hooks";
import type { SeatInfo } from "protocol";
import { classes, figure } from "../lib";
import type { Progress } from "../net/wire";
import { occupantOf, presenceOf, useRoom } from "../room/session";
import { Icon } from "../ui";
import { Players, SeatAvatar } from "./players";

/** The players by seat while they play, and by place with their scores once it is over. */
export function PlayerList({ progress, mySeat }: { progress?: Progress; mySeat?: number }) {
  const { seats } = useRoom().info;
  const rows = useContext(Players)
    .map((player) => ({
      ...player,
      standing: progress?.standings?.find(({ seat }) => seat === player.seat),
      awaited: progress?.waitingFor.includes(player.seat),
    }))
    .sort((one, other) => (one.standing?.place ?? 0) - (other.standing?.place ?? 0));
  const scored = progress?.standings?.some(({ score }) => score !== 0);

  // A phone has room for only two players in a row.
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const awaited = list.current?.querySelector<HTMLElement>(".awaited");
    list.current?.scrollTo({ left: awaited ? awaited.offsetLeft - awaited.offsetWidth / 2 : 0 });
  }, [progress?.waitingFor[0]]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keyboards must reach it
    <ol ref={list} class="plugin-players" aria-label="Players" tabIndex={0}>
      {rows.map(({ seat, name, standing, awaited }) => {
        const presence = !standing && presenceAt(seats[seat]);
        const notes = [seat === mySeat && "You", presence, awaited && "To move"].filter(Boolean);
        return (
          <li key={seat} class={classes("row", awaited && "awaited", standing?.won && "winner")}>
            {standing && (
              <span class="plugin-place">
                <span class="unseen">Place </span>
                {standing.place}
              </span>
            )}
            <SeatAvatar seat={seat} />
            <span class="captioned grow">
              <bdi class="clipped">{name}</bdi>
              <small class="clipped">{notes.join(" · ")}</small>
            </span>
            {standing?.won && (
              <span role="img" aria-label="Winner">
                <Icon name="trophy" />
              </span>
            )}
            {standing && scored && (
              <b>
                <span class="unseen">Score </span>
                {figure(standing.score)}
              </b>
            )}
          </li>
        );
      })}
    </ol>
  );
}

function presenceAt(seat: SeatInfo | undefined): string | undefined {
  return seat && occupantOf(seat) ? presenceOf(seat) : "Left";
}
