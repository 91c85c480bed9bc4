import "./reveal.css";
import {
  Avatar,
  Button,
  classes,
  counted,
  Headline,
  Icon,
  labelOf,
  Report,
  type SeatNames,
  signed,
  useRoom,
} from "parlor/kit";
import { authorsOf, spotlightTitle, summaryTitle } from "./commentary";
import { type Beat, bestFirst, type Moment } from "./timeline";
import { usePage } from "./usePage";
import type { CaptionsEntry, CaptionsMove, Contest } from "./wire";

const PAGE_MILLIS = 4_200;
/** More voters than this are shown by their avatars alone. */
const MOST_NAMED = 4;

/** The best captions one place at a time, from the third up, and then them all. */
export function Reveal({
  contest,
  moment,
  onTv,
}: {
  contest: Contest;
  moment: Moment;
  onTv?: boolean;
}) {
  const { table, you, seatNames } = contest;
  const { isHost, move } = useRoom<CaptionsMove>();
  const { spotlight, beat } = moment;
  if (!table.result) return null;
  const { entries } = table.result;

  if (spotlight) {
    const lit = entries.filter((_, position) => spotlight.captions.includes(position));
    return (
      <section
        key={spotlight.place}
        class={classes(
          "cc-side cc-spotlight stack",
          `place-${spotlight.place}`,
          lit.length > 1 && "tied",
        )}
      >
        <Headline className="cc-title">{spotlightTitle(spotlight)}</Headline>
        <div class="cc-lit">
          {lit.map((entry) => (
            <Lit key={entry.text} entry={entry} beat={beat} seatNames={seatNames} />
          ))}
        </div>
      </section>
    );
  }
  return (
    <section key="summary" class="cc-side stack">
      <Headline className="cc-title">{summaryTitle(table.result)}</Headline>
      <Entries entries={entries} seatNames={seatNames} onTv={onTv} />
      {you?.withheld && !table.result.unscreened && (
        <p class="aside">The host held your caption back.</p>
      )}
      {isHost && !onTv && (
        <Button onClick={() => move(you?.step ?? 0, { type: "next" })}>
          {table.roundNumber === table.rounds ? "See who won" : "Next picture"}
        </Button>
      )}
    </section>
  );
}

/** Each line has its place from the start, so that nothing moves as the rest arrives. */
function Lit({
  entry,
  beat,
  seatNames,
}: {
  entry: CaptionsEntry;
  beat: Beat;
  seatNames: SeatNames;
}) {
  const { text, voters, favourite, authors, points } = entry;
  return (
    <div class="cc-exhibit one-column">
      <p class="cc-card cc-text" dir="auto">
        {text}
      </p>
      <ul class="cc-voters wrapping" aria-label="Votes">
        {beat !== "caption" && voters.length > 0 && (
          <li class="muted" style={{ "--order": 0 }}>
            {counted(voters.length, "vote")}:
          </li>
        )}
        {beat !== "caption" &&
          voters.map((seat, order) => (
            <li
              key={seat}
              class="row"
              style={{ "--order": order / voters.length }}
              title={seatNames.nameOf(seat)}
            >
              <Avatar name={seatNames.nameOf(seat)} />
              <span class={voters.length > MOST_NAMED ? "unseen" : "clipped"}>
                {labelOf(seatNames, seat)}
              </span>
            </li>
          ))}
        {beat !== "caption" && favourite && (
          <li class="cc-favourite row" style={{ "--order": 1 }}>
            <Icon name="people" /> Audience favourite
          </li>
        )}
      </ul>
      {beat === "author" ? (
        <p key="author" class="cc-author row">
          {authors.map((seat) => (
            <Avatar key={seat} name={seatNames.nameOf(seat)} />
          ))}
          <span>{authorsOf(entry, seatNames)}</span>
          <b class="cc-points">{signed(points)}</b>
        </p>
      ) : (
        <p class="cc-author unknown row" aria-hidden="true">
          Written by…
        </p>
      )}
    </div>
  );
}

interface EntriesProps {
  entries: CaptionsEntry[];
  seatNames: SeatNames;
  onTv?: boolean;
}

/** A round's captions with their authors, the best first. */
export function Entries({ entries, seatNames, onTv }: EntriesProps) {
  const shown = usePage(bestFirst(entries), onTv ? PAGE_MILLIS : undefined);
  const best = Math.max(1, ...entries.map(({ points }) => points));
  return (
    <ol class="cc-list" aria-label="Captions and their authors">
      {shown.map((entry, order) => (
        <li
          key={entry.text}
          class={classes("cc-card row", entry.points === best && "best")}
          style={{ "--order": order }}
        >
          <div class="grow">
            <bdi class="cc-text">{entry.text}</bdi>
            <small class="cc-byline">
              {authorsOf(entry, seatNames)}
              {entry.favourite && " · Audience favourite"}
            </small>
          </div>
          {entry.points > 0 && <b class="cc-points">{signed(entry.points)}</b>}
          {!entry.authors.some((seat) => seat === seatNames.mySeat) && (
            <Report caption={entry.text} />
          )}
        </li>
      ))}
    </ol>
  );
}
