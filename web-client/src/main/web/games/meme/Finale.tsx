import "./finale.css";
import type { MemeTable } from "protocol";
import { classes } from "../../lib/text";
import type { Cast } from "../../party/cast";
import { GameOver } from "../../party/GameOver";
import { Headline } from "../../party/Headline";
import { useRoom } from "../../rooms/room";
import { useRounds } from "../../rooms/useRounds";
import { Pending } from "../../ui/Placard";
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
