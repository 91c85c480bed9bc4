package parlor.games.api;

import parlor.protocol.Move;

import java.time.Duration;
import java.util.List;

/**
 * A game of hands whose points add up. In an event, a round of it is a fixed number of hands and
 * each player keeps their points. Any other game is played to its end, and scores by its places.
 */
public interface PlaysHands<S, M extends Move, E extends GameEvent> extends Game<S, M, E> {
    /** The option that ends a match after so many hands, whatever the score; 0 for a whole game. */
    String OPTION = "hands";

    /**
     * An option of this name is a turn clock, with 0 for none. An event's own clock replaces it.
     */
    String CLOCK_OPTION = "turnSeconds";

    int MOST_HANDS = 24;

    /** How many hands a round of an event has, unless its organiser says. */
    int usualHands();

    /** About how long people take over a match with these options. */
    Duration length(Options options);

    /** Whether points are bad. */
    boolean lowestWins();

    /** The hands that have been played out. One that was thrown in does not count. */
    int handsPlayed(S state);

    /** By seat, with partners each having their side's. */
    List<Integer> scores(S state);

    /** The events that make the match end after the hand in play; none if it will anyway. */
    List<E> callLastHand(S state);
}
