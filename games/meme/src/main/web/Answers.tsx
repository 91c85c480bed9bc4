import "./captions.css";
import { Avatar, classes, Icon, labelOf, type SeatNames, signed } from "parlor/kit";
import { featuredCaption, pickersOf } from "./commentary";
import { Picture } from "./Picture";
import type { MemeRound } from "./wire";

/** A round's two best captions, then every other that someone fell for, with who chose each. */
export function Answers({ round, seatNames }: { round: MemeRound; seatNames: SeatNames }) {
  const popularity = (caption: number | undefined) => pickersOf(round, caption).length;
  const wrong = [...round.captions.keys()]
    .filter((caption) => !round.best.includes(caption))
    .sort((one, other) => popularity(other) - popularity(one));
  const rows = [...round.best, ...[...wrong, undefined].filter(popularity)];
  return (
    <ul class="meme-answers one-column" aria-label={`Answers to round ${round.number}`}>
      {rows.map((caption, order) => {
        const best = order < round.best.length;
        const choices = round.choices.filter((choice) => choice.caption === caption);
        return (
          <li
            key={caption ?? "none"}
            class={classes("meme-caption row", best && "best")}
            style={{ "--order": order }}
          >
            <span class="meme-key centring">
              <Icon name={best ? "trophy" : "close"} />
              <span class="unseen">{best ? "Best: " : "Wrong: "}</span>
            </span>
            <div class="grow">
              {caption === undefined ? <i>No answer</i> : <bdi>{round.captions[caption]}</bdi>}
              {choices.length > 0 && (
                <ul class="meme-pickers wrapping" aria-label="Chosen by">
                  {choices.map(({ seat, points }) => (
                    <li key={seat} class={classes("row", seat === seatNames.mySeat && "mine")}>
                      <Avatar name={seatNames.nameOf(seat)} />
                      <bdi class="clipped">{labelOf(seatNames, seat)}</bdi>
                      {points > 0 && <b>{signed(points)}</b>}
                    </li>
                  ))}
                </ul>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}

/** Every round as a finished meme, with its answers. */
export function Gallery({ rounds, seatNames }: { rounds: MemeRound[]; seatNames: SeatNames }) {
  return (
    <ol class="meme-gallery wrapping" aria-label="Rounds">
      {rounds.map((round) => (
        <li key={round.picture.url} class="one-column">
          <Picture picture={round.picture} caption={featuredCaption(round, seatNames.mySeat)} />
          <Answers round={round} seatNames={seatNames} />
        </li>
      ))}
    </ol>
  );
}
