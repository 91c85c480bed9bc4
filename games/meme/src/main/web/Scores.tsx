import "./scores.css";
import { Avatar, classes, Icon, type IconName, labelOf, placed, type SeatNames } from "parlor/kit";
import type { MemePlayer, MemeTable } from "./wire";

function markOf(player: MemePlayer, choosing: boolean): [IconName, string] | undefined {
  if (player.presence === "left") return ["leave", "has left"];
  if (choosing && player.chosen) return ["check", "has chosen"];
  return player.presence === "away" ? ["offline", "is away"] : undefined;
}

/** Everyone's score, the leader first, and whose choice is in. */
export function Scores({ table, seatNames }: { table: MemeTable; seatNames: SeatNames }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keyboards must reach it
    <ol class="meme-scores" aria-label="Scores" tabIndex={0}>
      {placed(table.players).map((player) => {
        const { seat, score, presence } = player;
        const [icon, mark] = markOf(player, table.phase === "choosing") ?? [];
        return (
          <li
            key={seat}
            class={classes("row", seat === seatNames.mySeat && "mine")}
            data-presence={presence}
          >
            {icon ? (
              <span class="meme-mark centring" data-icon={icon} title={mark}>
                <Icon name={icon} />
              </span>
            ) : (
              <Avatar name={seatNames.nameOf(seat)} />
            )}
            <bdi class="clipped">{labelOf(seatNames, seat)}</bdi>
            {mark && <span class="unseen">({mark})</span>}
            <b key={score}>{score}</b>
          </li>
        );
      })}
    </ol>
  );
}
