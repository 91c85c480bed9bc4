package parlor.server.faults;

import java.util.random.RandomGenerator;

/**
 * How simulated people behave.
 *
 * @param thinkMillis the usual time for a card; other games' moves take four times as long
 * @param daydreams the share of turns on which someone does nothing for over a minute
 * @param patienceMillis the silence after which they ping, and then as long again to hang up
 */
record Habits(int thinkMillis, double daydreams, int patienceMillis) {
    private static final int DAYDREAM_MILLIS = 70_000;

    long pause(boolean cards, RandomGenerator random) {
        return random.nextDouble() < daydreams
                ? DAYDREAM_MILLIS
                : (long) (thinkMillis * (cards ? 1 : 4) * random.nextDouble(0.5, 1.5));
    }
}
