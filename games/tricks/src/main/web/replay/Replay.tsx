import "./replay.css";
import type { RecapProps } from "parlor/kit";
import { Icon } from "parlor/kit";
import { useRef } from "preact/hooks";
import type { PastGame, SeatInfo } from "protocol";
import { MoveReview } from "../advice/MoveReview";
import { ReviewSummary } from "../advice/ReviewSummary";
import { useReview } from "../advice/useReview";
import type { HandOf, TrickTable } from "../CardGame";
import { Seating } from "../seating";
import { TableScope } from "../TableScope";
import { Controls } from "./Controls";
import { nearestPlace, type Place, trickStart } from "./cursor";
import { MovePanel } from "./MovePanel";
import { positionAfter, type ReplayedGame } from "./positions";
import { ReplaySheet } from "./ReplaySheet";
import { ReplayTable } from "./ReplayTable";
import { useAddress } from "./useReplayUrl";
import { Viewpoints } from "./Viewpoints";

type ReplayProps<Table extends TrickTable> = RecapProps & { game: ReplayedGame<Table> };

/** A finished card game, move by move, beside its score sheet. */
export function Replay<Table extends TrickTable>(props: ReplayProps<Table>) {
  const { game, rounds, mySeat, nameOf, summary } = props;
  const hands = rounds as HandOf<Table>[];
  const [address, setAddress] = useAddress();
  const reviewing = useReview(summary?.id);
  const stage = useRef<HTMLDivElement>(null);
  const viewer = address.seat;
  const place = nearestPlace(hands, address);
  const hand = hands[place.hand - 1];
  if (!hand) return null;

  const position = positionAfter(game, hand, place.move, hands[place.hand - 2]);
  const over = position.table.turn === undefined;
  const goTo = (next: Place) => setAddress({ ...next, seat: viewer });
  const judged = reviewing.review?.moves ?? [];
  const showAsSeen = (moment: Place) =>
    setAddress({ hand: moment.hand, move: moment.move, seat: mySeat });
  const occupants = hand.seats.map((_, seat) => occupantOf(seat, nameOf(seat), summary));
  return (
    <TableScope
      seating={new Seating(occupants, mySeat)}
      strayTrump={game.strayTrump(position.table, summary?.options ?? {})}
    >
      <div class="replay">
        {summary && (
          <ReviewSummary
            {...reviewing}
            label={game.label}
            show={(moment) => {
              showAsSeen(moment);
              stage.current?.scrollIntoView();
            }}
          />
        )}
        <div ref={stage} class="replay-stage">
          <Viewpoints chosen={viewer} choose={(seat) => setAddress({ ...place, seat })} />
          <ReplayTable
            game={game}
            position={position}
            viewer={viewer}
            target={summary?.options.target}
          />
          <Controls hands={hands} place={place} goTo={goTo} />
          <MovePanel game={game} hand={hand} position={position} viewer={viewer} />
        </div>
        {judged.length > 0 && (
          <MoveReview
            moves={judged}
            since={trickStart(hands, place)}
            place={place}
            label={game.label}
            show={showAsSeen}
          />
        )}
        <section class="replay-sheet paper panel" aria-label="Score sheet">
          <h2>Score sheet</h2>
          <ReplaySheet
            game={game}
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
