import "./finale.css";
import type { RecapProps } from "parlor/kit";
import { Gallery, memesAmong } from "./Gallery";
import { Leaders, OtherPlayers } from "./Standings";

/** A past game, for the history page. */
export function Recap({ table, rounds, ...seatNames }: RecapProps) {
  if (table.game !== "meme") return null;
  const memes = memesAmong(rounds);
  return (
    <div class="meme-recap meme-finale after-dark">
      <Leaders table={table} rounds={memes} seatNames={seatNames} />
      <OtherPlayers table={table} seatNames={seatNames} />
      <Gallery rounds={memes} seatNames={seatNames} />
    </div>
  );
}
