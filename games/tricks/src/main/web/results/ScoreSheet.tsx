import type { TrickTable } from "../wire";
import "./results.css";
import { CardMark, Dialog, Icon, listed, Pending, teamOf, useRounds } from "parlor/kit";
import type { CardGame, HandOf } from "../CardGame";
import { useSeating } from "../seating";
import { SheetEntries, SheetHeading } from "./SheetLine";

interface ScoreSheetProps<Table extends TrickTable> {
  game: CardGame<Table>;
  table: Table;
  /** The number of a hand to show unfolded. */
  openAt?: number;
  onClose(): void;
}

/** Every finished hand, newest first; each unfolds to its scoring and the four hands as dealt. */
export function ScoreSheet<Table extends TrickTable>(props: ScoreSheetProps<Table>) {
  const { game, table, openAt, onClose } = props;
  const seating = useSeating();
  const log = useRounds<HandOf<Table>>(`${table.handNumber} ${table.scores}`);
  const hands = log.value;
  return (
    <Dialog title="Score sheet" onClose={onClose}>
      {!hands && <Pending {...log} />}
      {hands?.length === 0 && (
        <p class="muted">
          {table.phase === "over"
            ? "No hand was finished."
            : "The first hand is still being played."}
        </p>
      )}
      {!!hands?.length && (
        <div class="score-sheet">
          <SheetHeading />
          {[...hands].reverse().map((hand) => (
            <details key={hand.number} open={hand.number === openAt}>
              <summary class="sheet-line">
                <SheetEntries game={game} hand={hand} />
                <Icon name="expand" />
              </summary>
              <div class="stack sheet-hand">
                <h3>{game.headline(hand, seating)}</h3>
                <DealtHands hand={hand} bidBy={(seat) => game.bidBy(hand, seat)} />
                <game.HandScore hand={hand} />
              </div>
            </details>
          ))}
        </div>
      )}
    </Dialog>
  );
}

interface DealtHandsProps {
  hand: HandOf<TrickTable>;
  bidBy(seat: number): string | undefined;
}

function DealtHands({ hand, bidBy }: DealtHandsProps) {
  const seating = useSeating();
  return (
    <ul class="dealt-hands" aria-label="The hands as dealt">
      {seating.seats.map((seat) => (
        <li key={seat} class={seating.colourOf(teamOf(seat))}>
          <small>
            <bdi class="clipped team-name">{seating.subject(seat)}</bdi>
            {summaryOf(hand, seat, bidBy(seat))}
          </small>
          <span class="dealt-cards">
            {hand.hands[seat]?.map((card) => (
              <CardMark key={card} card={card} />
            ))}
          </span>
        </li>
      ))}
    </ul>
  );
}

function summaryOf(
  { dealer, seats, tricks }: HandOf<TrickTable>,
  seat: number,
  bid?: string,
): string {
  const played = tricks.some(({ cards }) => cards.some((card) => card.seat === seat));
  const part = played ? `took ${seats[seat]?.tricks}` : tricks.length > 0 && "sat out";
  return ` ${listed([seat === dealer && "dealt", bid, part].filter((pastTense) => typeof pastTense === "string"))}`;
}
