import type { SeatNames } from "parlor/kit";
import { Avatar, classes, counted, labelOf, Podium, placed, podiumOf } from "parlor/kit";
import type { MemeRound, MemeTable } from "./wire";

interface StandingsProps {
  table: MemeTable;
  seatNames: SeatNames;
}

/** The podium, or one player's tally. */
export function Leaders({ table, rounds, seatNames }: StandingsProps & { rounds: MemeRound[] }) {
  if (table.players.length > 1)
    return <Podium placings={podiumOf(placed(table.players), seatNames)} />;
  const right = rounds.filter(({ choices }) => choices[0]?.points).length;
  return (
    <p class="meme-tally">
      {rounds.length > 0 && `${right} of ${counted(rounds.length, "picture")} captioned right`}
    </p>
  );
}

/** Everyone who is not on the podium. */
export function OtherPlayers({ table, seatNames }: StandingsProps) {
  const ranked = placed(table.players);
  const others = ranked.slice(podiumOf(ranked, seatNames).length);
  if (ranked.length === 1 || others.length === 0) return null;
  return (
    <ol class="meme-field" aria-label="Everyone else">
      {others.map(({ seat, place, score }) => (
        <li key={seat} class={classes("row", seat === seatNames.mySeat && "mine")}>
          <b>{place}</b>
          <Avatar name={seatNames.nameOf(seat)} />
          <bdi class="clipped grow">{labelOf(seatNames, seat)}</bdi>
          {counted(score, "point")}
        </li>
      ))}
    </ol>
  );
}
