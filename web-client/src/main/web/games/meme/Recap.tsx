import "./finale.css";
import type { MemeRound, MemeTable, RoundLogUnion } from "protocol";
import { classes, counted } from "../../lib/text";
import { Podium, placed } from "../../party/Podium";
import { Avatar } from "../../ui/Avatar";
import type { RecapProps } from "../GameModule";
import { Answers } from "./Answers";
import { featuredCaption } from "./commentary";
import { Picture } from "./Picture";
import type { Viewer } from "./Viewer";

const PODIUM_STEPS = 3;

interface RoundsProps {
  rounds: RoundLogUnion[];
  viewer: Viewer;
}

/** A past game, for the history page. */
export function Recap({ table, rounds, ...viewer }: RecapProps) {
  if (table.game !== "meme") return null;
  return (
    <div class="meme-recap meme-finale after-dark">
      <Standings table={table} rounds={rounds} viewer={viewer} />
      <Gallery rounds={rounds} viewer={viewer} />
    </div>
  );
}

function memesAmong(rounds: RoundLogUnion[]): MemeRound[] {
  return rounds.filter((round) => round.game === "meme");
}

/** A podium with everyone else beneath it, or one player's tally. */
export function Standings({ table, rounds, viewer }: RoundsProps & { table: MemeTable }) {
  if (table.players.length === 1) {
    const right = memesAmong(rounds).filter(({ choices }) => choices[0]?.points).length;
    return (
      <p class="meme-tally">
        {rounds.length > 0 && `${right} of ${counted(rounds.length, "picture")} captioned right`}
      </p>
    );
  }
  const placings = placed(table.players).map(({ seat, place, score }) => ({
    seat,
    place,
    name: viewer.nameOf(seat),
    result: counted(score, "point"),
    mine: seat === viewer.mySeat,
  }));
  return (
    <div class="meme-standings">
      <Podium placings={placings} />
      {placings.length > PODIUM_STEPS && (
        <ol class="meme-field" aria-label="Everyone else">
          {placings.slice(PODIUM_STEPS).map(({ seat, place, name, result, mine }) => (
            <li key={seat} class={classes("row", mine && "mine")}>
              <b>{place}</b>
              <Avatar name={name} />
              <bdi class="clipped grow">{name}</bdi>
              {result}
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

/** Every round as a finished meme, with its answers. */
export function Gallery({ rounds, viewer }: RoundsProps) {
  return (
    <ol class="meme-gallery" aria-label="Rounds">
      {memesAmong(rounds).map((round) => (
        <li key={round.picture.url}>
          <Picture picture={round.picture} caption={featuredCaption(round, viewer.mySeat)} />
          <Answers round={round} viewer={viewer} />
        </li>
      ))}
    </ol>
  );
}
