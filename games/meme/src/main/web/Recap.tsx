import "./finale.css";
import type { RecapProps } from "parlor/kit";
import { Gallery, memesAmong } from "./Gallery";
import { AlsoRans, Leaders } from "./Standings";

/** A past game, for the history page. */
export function Recap({ table, rounds, ...cast }: RecapProps) {
  if (table.game !== "meme") return null;
  const memes = memesAmong(rounds);
  return (
    <div class="meme-recap meme-finale after-dark">
      <Leaders table={table} rounds={memes} cast={cast} />
      <AlsoRans table={table} cast={cast} />
      <Gallery rounds={memes} cast={cast} />
    </div>
  );
}
