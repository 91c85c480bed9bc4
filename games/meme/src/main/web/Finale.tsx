import {
  Avatar,
  classes,
  counted,
  GameOver,
  Headline,
  labelOf,
  Pending,
  Podium,
  placed,
  podiumOf,
  type RecapProps,
  type SeatNames,
  useRoom,
  useRounds,
} from "parlor/kit";
import { Gallery } from "./Answers";
import { headlineOf } from "./commentary";
import type { MemeRound, MemeTable } from "./wire";
import "./finale.css";

const LONG_HEADLINE = 16;

/** Who won, the play-again buttons, and the memes that the game made. */
export function Finale({ table, seatNames }: { table: MemeTable; seatNames: SeatNames }) {
  const log = useRounds<MemeRound>(useRoom().info.matchId);
  const rounds = log.value ?? [];
  const headline = headlineOf(table, seatNames);
  return (
    <div class="meme-finale one-column">
      <GameOver>
        <Headline className={classes("meme-shout", headline.length > LONG_HEADLINE && "long")}>
          {headline}
        </Headline>
        <Leaders table={table} rounds={rounds} seatNames={seatNames} />
      </GameOver>
      <OtherPlayers table={table} seatNames={seatNames} />
      {log.value ? <Gallery rounds={rounds} seatNames={seatNames} /> : <Pending {...log} />}
    </div>
  );
}

/** A past game, for the history page. */
export function Recap({ table, rounds, ...seatNames }: RecapProps<MemeTable, MemeRound>) {
  return (
    <div class="meme-recap meme-finale one-column after-dark">
      <Leaders table={table} rounds={rounds} seatNames={seatNames} />
      <OtherPlayers table={table} seatNames={seatNames} />
      <Gallery rounds={rounds} seatNames={seatNames} />
    </div>
  );
}

interface StandingsProps {
  table: MemeTable;
  seatNames: SeatNames;
}

/** The podium, or one player's tally. */
function Leaders({ table, rounds, seatNames }: StandingsProps & { rounds: MemeRound[] }) {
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
function OtherPlayers({ table, seatNames }: StandingsProps) {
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
