package parlor.games.api;

import java.util.List;

/** Everything that a game hears from its room. */
public sealed interface Input<M> {
    /**
     * The match begins with these seats filled, in rising order. They need not be next to each
     * other.
     */
    record Start<M>(List<Integer> seats) implements Input<M> {}

    /** A seat's move, whether a person or a bot chose it. The seat may not be one that is asked. */
    record Act<M>(int seat, M move) implements Input<M> {}

    /** The current question's limit has passed, and no bot can answer it. */
    record TimeUp<M>() implements Input<M> {}

    /**
     * Every clock stops: nobody is connected, or the database is away. A crash gives no warning.
     */
    record Pause<M>() implements Input<M> {}

    /**
     * Play goes on after a pause or a restart, and the question's clock is about to start afresh.
     */
    record Resume<M>() implements Input<M> {}

    /** Something changed about who is in a seat. The same change may be heard twice. */
    record SeatChange<M>(int seat, Change change) implements Input<M> {}

    /**
     * The room is expiring, or its host has ended the match. A game may finish with the scores so
     * far.
     */
    record Close<M>() implements Input<M> {}

    /**
     * What can happen to the person in a seat. In a game with bots, a bot plays on for anyone who
     * is missing.
     */
    enum Change {
        JOINED,
        LEFT,
        /** Has been offline for long enough that the table should not wait. */
        AWAY,
        BACK,
        /** Ignored a nudge, and the others chose to go on. */
        SKIPPED
    }
}
