import "./board.css";
import "./tv.css";
import {
  Burst,
  classes,
  Fitted,
  Headline,
  Picture,
  placed,
  RoomPrompt,
  RoundBar,
  Stage,
  TvFinale,
  useAnnouncements,
  useMatch,
  useRoom,
  winnersLine,
} from "parlor/kit";
import type { ComponentChildren } from "preact";
import { announcementsOf, roundLabelOf } from "./commentary";
import { BestCaption, Finale } from "./Finale";
import { Players } from "./Players";
import { Reveal } from "./Reveal";
import { Screening } from "./Screening";
import type { Moment } from "./timeline";
import { useMoment } from "./useMoment";
import { Voting } from "./Voting";
import { Writing } from "./Writing";
import type { CaptionsSeatView, CaptionsTable, Contest } from "./wire";

export function Match() {
  const { info } = useRoom();
  const contest = useMatch<CaptionsTable, CaptionsSeatView>();
  return contest ? <OwnScreen key={info.matchId} {...contest} /> : null;
}

function OwnScreen(contest: Contest) {
  const { table, you } = contest;
  const { info, isHost } = useRoom();
  const moment = useMoment(contest);
  return (
    <Stage
      className="cc-game"
      scene={`${table.phase} ${moment?.spotlight?.place}`}
      announcements={announcementsOf(contest, moment)}
    >
      {table.phase === "over" ? (
        <Finale {...contest} />
      ) : (
        <div class="cc-stage stack">
          <Board contest={contest} moment={moment}>
            <Scene contest={contest} moment={moment} />
          </Board>
          {!you && !(isHost && info.options.screening) && <RoomPrompt>{null}</RoomPrompt>}
        </div>
      )}
    </Stage>
  );
}

/** The contest as the whole room sees it, whoever's screen it is. */
export function Tv() {
  const seen = useMatch<CaptionsTable, CaptionsSeatView>();
  if (!seen) return null;
  const view = { ...seen.view, spectator: undefined, host: undefined };
  return <BigScreen view={view} table={seen.table} seatNames={{ nameOf: seen.seatNames.nameOf }} />;
}

function BigScreen(contest: Contest) {
  const { table, seatNames } = contest;
  const moment = useMoment(contest);
  useAnnouncements(announcementsOf(contest, moment));
  return (
    <div class="cc-game cc-tv stack after-dark">
      <h1 class="unseen">Caption Contest</h1>
      {table.phase === "over" ? (
        <TvFinale ranked={placed(table.players)} seatNames={seatNames}>
          <Headline className="cc-title">{winnersLine(seatNames, table.winners)}</Headline>
          <BestCaption seatNames={seatNames} />
        </TvFinale>
      ) : (
        <Board contest={contest} moment={moment}>
          <Fitted growth={1.25}>
            <Scene contest={contest} moment={moment} onTv />
          </Fitted>
        </Board>
      )}
    </div>
  );
}

interface SceneProps {
  contest: Contest;
  moment?: Moment;
}

/** The clock, the picture with the scene beside it, and the players. */
function Board({ contest, moment, children }: SceneProps & { children: ComponentChildren }) {
  const { view, table, seatNames } = contest;
  const spotlight = moment?.spotlight;
  // Several captions at once leave less room for the picture.
  const listing = spotlight
    ? spotlight.captions.length > 1
    : !!(table.captions ?? table.result ?? view.host);
  return (
    <>
      <RoundBar
        label={roundLabelOf(table)}
        view={spotlight ? { ...view, clock: undefined } : view}
        resting={!!moment}
      />
      <div
        key={table.picture.url}
        class={classes("cc-board", spotlight && "spotlit", listing && "listing")}
      >
        <Picture picture={table.picture} nextUrl={table.nextPictureUrl} />
        {children}
        {spotlight?.place === 1 && moment?.beat === "author" && <Burst />}
      </div>
      <Players table={table} seatNames={seatNames} suspense={!!spotlight} />
    </>
  );
}

function Scene({ contest, moment, onTv }: SceneProps & { onTv?: boolean }) {
  if (moment) return <Reveal contest={contest} moment={moment} onTv={onTv} />;
  if (contest.table.phase === "voting") return <Voting {...contest} onTv={onTv} />;
  return contest.table.screening ? <Screening {...contest} /> : <Writing {...contest} />;
}
