package parlor.games.tricks;

import parlor.games.tricks.wire.SeatMove;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * One hand of a card game, from the deal to its score, secrets included; immutable.
 *
 * @param <D> the implementing type
 */
public interface Deal<D extends Deal<D>> {
    TrickPlay play();

    Ranking ranking();

    /** Every card in use. */
    CardSet deck();

    /**
     * Each side's total: before this hand until it is scored, and after it from then on. There is
     * one for each seat, or two for partnerships.
     */
    List<Integer> scores();

    /** The moves before the first lead that this seat has seen, oldest first. */
    List<SeatMove> biddingSeenBy(int seat);

    /** Folds in an event without judging it. A {@link CardEvent.Dealing} gives the next deal. */
    D apply(CardEvent event);

    default int seats() {
        return play().held().size();
    }

    /** The position of a seat's total in {@link #scores}. */
    default int sideOf(int seat) {
        return seat % scores().size();
    }

    /** Whether points are bad. */
    default boolean lowestWins() {
        return false;
    }

    /** Orders totals. */
    default Comparator<Integer> worstFirst() {
        return lowestWins() ? Comparator.reverseOrder() : Comparator.naturalOrder();
    }

    /** The side that is ahead, unless two are level. */
    default Optional<Integer> leader() {
        Integer best = Collections.max(scores(), worstFirst());
        return Optional.of(scores().indexOf(best))
                .filter(side -> side == scores().lastIndexOf(best));
    }

    /** The seats that have yet to make a move that all make at once; none while they take turns. */
    default List<Integer> movingTogether() {
        return List.of();
    }

    /** The cards that a seat has passed to another in this hand. */
    default CardSet passedBy(int seat) {
        return CardSet.EMPTY;
    }

    /** The cards that have reached a seat from another in this hand. */
    default CardSet receivedBy(int seat) {
        return CardSet.EMPTY;
    }

    default boolean sitsOut(int seat) {
        return false;
    }

    default boolean mayLookAtHand(int seat) {
        return true;
    }

    /** The nearest seat to the left that is not sitting out. */
    default int playerAfter(int seat) {
        int next = (seat + 1) % seats();
        return sitsOut(next) ? playerAfter(next) : next;
    }
}
