import "./finale.css";
import type { RecapProps, SeatNames } from "parlor/kit";
import { classes, GameOver, Headline, Pending, useRoom, useRounds } from "parlor/kit";
import { Gallery } from "./Answers";
import { headlineOf } from "./commentary";
import { Leaders, OtherPlayers } from "./Standings";
import type { MemeRound, MemeTable } from "./wire";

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
