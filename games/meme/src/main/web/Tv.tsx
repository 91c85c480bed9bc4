import "./tv.css";
import {
  classes,
  Fitted,
  Headline,
  placed,
  RoundBar,
  TvFinale,
  useAnnouncements,
  useMatch,
  useRoom,
} from "parlor/kit";
import { Answers } from "./Answers";
import {
  featuredCaption,
  finalAnnouncementsOf,
  headlineOf,
  roundAnnouncementsOf,
  roundLabelOf,
  verdictOf,
} from "./commentary";
import { Picture } from "./Picture";
import { Scores } from "./Scores";
import { useLastReveal } from "./useLastReveal";
import type { MemeMatch, MemeTable } from "./wire";

/** From this many players on, most are shown by their pictures alone. */
const CROWD = 9;

/** The picture and its captions for the whole room, then who fell for which, and the podium. */
export function Tv() {
  const { info } = useRoom();
  const match = useMatch<MemeTable, never>();
  if (!match) return null;
  const seatNames = { nameOf: match.seatNames.nameOf };
  return <Scene key={info.matchId} {...match} you={undefined} seatNames={seatNames} />;
}

function Scene(match: MemeMatch) {
  const { table, seatNames } = match;
  const [lingering] = useLastReveal(match, true);
  const over = table.phase === "over" && !lingering;
  useAnnouncements(over ? finalAnnouncementsOf(match) : roundAnnouncementsOf(match));
  return (
    <div
      class={classes(
        "meme-game meme-tv stack after-dark",
        table.players.length >= CROWD && "crowded",
      )}
    >
      <h1 class="unseen">Meme Game</h1>
      {over ? (
        <TvFinale ranked={placed(table.players)} seatNames={seatNames}>
          <Headline className="meme-shout">{headlineOf(table, seatNames)}</Headline>
        </TvFinale>
      ) : (
        <Round {...match} />
      )}
    </div>
  );
}

function Round({ view, table, seatNames }: MemeMatch) {
  const { phase, picture, captions, result, nextPictureUrl } = table;
  return (
    <>
      <RoundBar label={roundLabelOf(table)} view={view} resting={phase === "revealing"} />
      <div key={picture.url} class={classes("meme-board", result && "revealed")}>
        <Picture
          picture={picture}
          caption={result && featuredCaption(result, undefined)}
          nextUrl={nextPictureUrl}
        />
        <Fitted>
          {result ? (
            <section key="result" class="stack" aria-label="Result">
              <Headline className="meme-shout">{verdictOf(result, undefined)}</Headline>
              <Answers round={result} seatNames={seatNames} />
            </section>
          ) : (
            <section key="choice" class="stack">
              <Headline className="meme-prompt">Which two belong?</Headline>
              <ol class="meme-captions one-column" aria-label="Captions">
                {captions.map((text, caption) => (
                  <li key={text} class="meme-caption row" style={{ "--order": caption }}>
                    <span class="meme-key centring">{caption + 1}</span>
                    <bdi>{text}</bdi>
                  </li>
                ))}
              </ol>
            </section>
          )}
        </Fitted>
      </div>
      <Scores table={table} seatNames={seatNames} />
    </>
  );
}
