package parlor.games.hearts.bots.expert;

import parlor.games.hearts.HeartsRules;

/**
 * How a hand came out.
 *
 * @param hearts how many each seat took, at four bits a seat
 * @param queen the seat that took her
 * @param jack the seat that took it, or -1 if it does not score
 */
record Ending(int hearts, int queen, int jack) {

    static final int SEAT_WIDTH = 4;

    int heartsOf(int seat) {
        return (hearts >>> (seat * SEAT_WIDTH)) & ((1 << SEAT_WIDTH) - 1);
    }

    /** The seat that shot the moon, or -1. */
    int shooter() {
        return heartsOf(queen) + HeartsRules.QUEEN_POINTS == HeartsRules.MOON ? queen : -1;
    }

    int points(int seat, HeartsRules rules) {
        return heartsOf(seat)
                + (queen == seat ? HeartsRules.QUEEN_POINTS : 0)
                + (jack == seat ? HeartsRules.JACK_POINTS : 0)
                + (shooter() < 0 ? 0 : rules.moonPoints(seat == queen));
    }
}
