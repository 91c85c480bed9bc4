package parlor.games.spades.bots.expert;

import parlor.games.tricks.Seats;

/** The tricks that each seat has won, packed in an {@code int} at four bits a seat. */
final class Tally {
    static final int EMPTY = 0;

    private static final int SEAT_WIDTH = 4;
    private static final int ONE_SEAT = (1 << SEAT_WIDTH) - 1;

    /** How many values {@link #key} has. */
    static final int KEYS = 1 << (SEAT_WIDTH * (Seats.COUNT - 1));

    private Tally() {}

    static int wonBy(int tally, int seat) {
        return (tally >> (seat * SEAT_WIDTH)) & ONE_SEAT;
    }

    static int plusTrick(int tally, int seat) {
        return tally + (1 << (seat * SEAT_WIDTH));
    }

    /** Tells the endings of one hand apart: the last seat has whatever the others left. */
    static int key(int tally) {
        return tally % KEYS;
    }
}
