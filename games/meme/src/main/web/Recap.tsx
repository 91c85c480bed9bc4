import type { MemeRound, MemeTable } from "./wire";
import "./finale.css";
import type { RecapProps } from "parlor/kit";
import { Gallery } from "./Gallery";
import { Leaders, OtherPlayers } from "./Standings";

/** A past game, for the history page. */
export function Recap({ table, rounds, ...seatNames }: RecapProps<MemeTable, MemeRound>) {
  return (
    <div class="meme-recap meme-finale after-dark">
      <Leaders table={table} rounds={rounds} seatNames={seatNames} />
      <OtherPlayers table={table} seatNames={seatNames} />
      <Gallery rounds={rounds} seatNames={seatNames} />
    </div>
  );
}
