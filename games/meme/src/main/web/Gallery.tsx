import type { SeatNames } from "parlor/kit";
import { Answers } from "./Answers";
import { featuredCaption } from "./commentary";
import { Picture } from "./Picture";
import type { MemeRound } from "./wire";

/** Every round as a finished meme, with its answers. */
export function Gallery({ rounds, seatNames }: { rounds: MemeRound[]; seatNames: SeatNames }) {
  return (
    <ol class="meme-gallery" aria-label="Rounds">
      {rounds.map((round) => (
        <li key={round.picture.url}>
          <Picture picture={round.picture} caption={featuredCaption(round, seatNames.mySeat)} />
          <Answers round={round} seatNames={seatNames} />
        </li>
      ))}
    </ol>
  );
}
