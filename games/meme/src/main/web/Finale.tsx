import "./finale.css";
import type { Cast } from "parlor/kit";
import { classes, GameOver, Headline, Pending, useRoom, useRounds } from "parlor/kit";
import type { MemeTable } from "protocol";
import { headlineOf } from "./commentary";
import { Gallery, memesAmong } from "./Gallery";
import { AlsoRans, Leaders } from "./Standings";

const LONG_HEADLINE = 16;

/** Who won, the ways on, and the memes that the game made. */
export function Finale({ table, cast }: { table: MemeTable; cast: Cast }) {
  const log = useRounds(useRoom().info.matchId);
  const rounds = memesAmong(log.value ?? []);
  const headline = headlineOf(table, cast);
  return (
    <div class="meme-finale">
      <GameOver>
        <Headline look={classes("meme-shout", headline.length > LONG_HEADLINE && "long")}>
          {headline}
        </Headline>
        <Leaders table={table} rounds={rounds} cast={cast} />
      </GameOver>
      <AlsoRans table={table} cast={cast} />
      {log.value ? <Gallery rounds={rounds} cast={cast} /> : <Pending {...log} />}
    </div>
  );
}
