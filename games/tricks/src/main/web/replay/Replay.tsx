import "./replay.css";
import { Icon, type RecapProps } from "parlor/kit";
import { useRef } from "preact/hooks";
import type { PastGame, SeatInfo } from "protocol";
import { MoveReview } from "../advice/MoveReview";
import { ReviewSummary } from "../advice/ReviewSummary";
import { useReview } from "../advice/useReview";
import type { HandOf } from "../CardGame";
import { Seating } from "../seating";
import { TableScope } from "../TableScope";
import type { TrickTable } from "../wire";
import { Controls } from "./Controls";
import { type Cursor, nearestCursor, trickStart } from "./cursor";
import { MovePanel } from "./MovePanel";
import { positionAfter, type ReplayedGame } from "./positions";
import { ReplaySheet } from "./ReplaySheet";
import { ReplayTable } from "./ReplayTable";
import { useReplayUrl } from "./useReplayUrl";
import { Viewpoints } from "./Viewpoints";

type ReplayProps<Table extends TrickTable> = RecapProps<Table, HandOf<Table>> & {
  game: ReplayedGame<Table>;
};

/** A finished card game, move by move, beside its score sheet. */
export function Replay<Table extends TrickTable>(props: ReplayProps<Table>) {
  const { game, rounds: hands, mySeat, nameOf, summary } = props;

  const [address, setAddress] = useReplayUrl();
  const reviewing = useReview(summary?.id);
  const stage = useRef<HTMLDivElement>(null);
  const cursor = nearestCursor(hands, address);
  const hand = hands[cursor.hand - 1];
  if (!hand) return null;

  const viewer =
    address.seat !== undefined && address.seat < hand.seats.length ? address.seat : undefined;
  const position = positionAfter(game, hand, cursor.move, hands[cursor.hand - 2]);
  const over = position.table.turn === undefined;
  const goTo = (next: Cursor) => setAddress({ ...next, seat: viewer });
  const judged = reviewing.review?.moves ?? [];
  const showAsSeen = (moment: Cursor) =>
    setAddress({ hand: moment.hand, move: moment.move, seat: mySeat });
  const occupants = hand.seats.map((_, seat) => occupantOf(seat, nameOf(seat), summary));
  return (
    <TableScope
      game={game}
      seating={new Seating(position.table, occupants, mySeat)}
      strayTrump={game.strayTrump?.(position.table, summary?.options ?? {})}
    >
      <div class="replay one-column">
        {summary && (
          <ReviewSummary
            {...reviewing}
            show={(moment) => {
              showAsSeen(moment);
              stage.current?.scrollIntoView();
            }}
          />
        )}
        <div ref={stage} class="replay-stage stack">
          <Viewpoints chosen={viewer} choose={(seat) => setAddress({ ...cursor, seat })} />
          <ReplayTable
            position={position}
            viewer={viewer}
            target={summary?.options.hands ? undefined : summary?.options.target}
          />
          <Controls hands={hands} cursor={cursor} goTo={goTo} />
          <MovePanel game={game} hand={hand} position={position} viewer={viewer} />
        </div>
        {judged.length > 0 && (
          <MoveReview
            moves={judged}
            since={trickStart(hands, cursor)}
            cursor={cursor}
            show={showAsSeen}
          />
        )}
        <section class="replay-sheet paper panel" aria-label="Score sheet">
          <h2>Score sheet</h2>
          <ReplaySheet
            hands={hands}
            current={hand}
            unfolded={over || viewer === undefined}
            goTo={goTo}
          />
          {summary && (
            <a class="button small" href={`/api/games/${summary.id}/hands.jsonl`} download>
              <Icon name="download" /> Download the hands
            </a>
          )}
        </section>
      </div>
    </TableScope>
  );
}

function occupantOf(seat: number, name: string, summary?: PastGame): SeatInfo {
  const { user = { id: "", name }, bot } = summary?.seats[seat] ?? {};
  return { seat, ...(bot ? { bot } : { user }), online: true, standIn: false };
}
