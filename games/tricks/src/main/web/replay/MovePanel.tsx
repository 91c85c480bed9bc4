import { counted, listed, nameOf } from "parlor/kit";
import type { HandOf } from "../CardGame";
import { useSeating } from "../seating";
import { hasCard, hasCards, type SeatMove, type TrickTable } from "../wire";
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
  const mover = latest?.seat ?? hand.dealer;

  function pastTenseOf({ seat, move }: SeatMove): string | undefined {
    const secret = viewer !== undefined && viewer !== seat;
    if (hasCards(move)) {
      const cards = secret
        ? counted(move.cards.length, "card")
        : `the ${listed(move.cards.map(nameOf))}`;
      const receiver = game.receiver?.(table, seat);
      return receiver === undefined
        ? `gave up ${cards}`
        : `passed ${cards} to ${seating.object(receiver)}`;
    }
    if (!hasCard(move)) return game.pastTense?.(move, table);
    if (move.type === "discard") {
      return secret ? "discarded a card" : `discarded the ${nameOf(move.card)}`;
    }
    return `${table.trick.length === 1 ? "led" : "played"} the ${nameOf(move.card)}`;
  }

  return (
    <section class="move-panel panel" aria-label="This move">
      <p role="status">
        {mover === undefined ? (
          <span>Hand {hand.number} was dealt.</span>
        ) : (
          <span>
            <bdi>{seating.subject(mover)}</bdi>{" "}
            {latest ? pastTenseOf(latest) : `dealt hand ${hand.number}`}.
          </span>
        )}{" "}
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
