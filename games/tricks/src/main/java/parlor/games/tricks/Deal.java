package parlor.games.tricks;

import parlor.games.tricks.wire.SeatMove;

import java.util.List;

/**
 * One hand of a card game, from the deal to its score, secrets included; immutable.
 *
 * @param <D> the implementing type
 */
public interface Deal<D extends Deal<D>> {
    TrickPlay play();

    Ranking ranking();

    /** Each team's total: before this hand until it is scored, and after it from then on. */
    List<Integer> scores();

    /** The moves before the first lead that this seat has seen, oldest first. */
    List<SeatMove> biddingSeenBy(int seat);

    /** Folds in an event without judging it. A {@link CardEvent.Dealing} gives the next deal. */
    D apply(CardEvent event);

    default boolean sitsOut(int seat) {
        return false;
    }

    default boolean mayLookAtHand(int seat) {
        return true;
    }

    /** The nearest seat to the left that is not sitting out. */
    default int playerAfter(int seat) {
        int next = Seats.leftOf(seat);
        return sitsOut(next) ? playerAfter(next) : next;
    }
}
