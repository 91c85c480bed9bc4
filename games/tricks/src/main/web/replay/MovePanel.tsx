import { nameOf } from "parlor/kit";
import type { HandOf } from "../CardGame";
import { useSeating } from "../seating";
import { hasCard, type SeatMove, type TrickTable } from "../wire";
import type { Position, ReplayedGame } from "./positions";

interface MovePanelProps<Table extends TrickTable> {
  game: ReplayedGame<Table>;
  hand: HandOf<Table>;
  position: Position<Table>;
  /** The seat whose view is shown, if the cards are not open. */
  viewer?: number;
}

/** What there is to say about the move that has just been made. */
export function MovePanel<Table extends TrickTable>(props: MovePanelProps<Table>) {
  const { game, hand, position, viewer } = props;
  const { table, latest, trickWinner } = position;
  const seating = useSeating();

  function pastTenseOf({ seat, move }: SeatMove): string | undefined {
    if (!hasCard(move)) return game.pastTense(move, table);
    if (move.type === "discard") {
      const secret = viewer !== undefined && viewer !== seat;
      return secret ? "discarded a card" : `discarded the ${nameOf(move.card)}`;
    }
    return `${table.trick.length === 1 ? "led" : "played"} the ${nameOf(move.card)}`;
  }

  return (
    <section class="move-panel panel" aria-label="This move">
      <p role="status">
        <span>
          <bdi>{seating.subject(latest?.seat ?? hand.dealer)}</bdi>{" "}
          {latest ? pastTenseOf(latest) : `dealt hand ${hand.number}`}.
        </span>{" "}
        {trickWinner !== undefined && (
          <span>
            <bdi>{seating.subject(trickWinner)}</bdi> won the trick.
          </span>
        )}{" "}
        {table.turn === undefined && <strong>{game.headline(hand, seating)}</strong>}
      </p>
    </section>
  );
}
