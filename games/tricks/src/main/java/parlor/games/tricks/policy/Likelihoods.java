package parlor.games.tricks.policy;

/**
 * Remembers what the {@link Players} said of each move with each hand, as the same hands are
 * guessed again and again. A new answer takes the place of any old one in its slot.
 */
final class Likelihoods {

    private static final int SLOT_BITS = 14;

    private final long[] keys = new long[1 << SLOT_BITS];
    private final float[] chances = new float[1 << SLOT_BITS];
    private final Players players;
    static double BB = Double.parseDouble(System.getProperty("bb", "1")),
            BC = Double.parseDouble(System.getProperty("bc", "1"));

    Likelihoods(Players players) {
        this.players = players;
    }

    /** Like {@link Players#play}, for the move at this index of a history. */
    double play(int index, long numbers, Position<?> position) {
        long key = mix(mix(mix(mix(index + 1) ^ position.hand(position.turn())) ^ position.unseen())
                ^ numbers);
        int slot = (int) (key >>> (Long.SIZE - SLOT_BITS));
        if (keys[slot] == key) {
            History.play(numbers, position);
        } else {
            keys[slot] = key;
            double trust = position.isBidding() ? BB : BC;
            chances[slot] = (float) Math.pow(players.play(numbers, position), trust);
        }
        return chances[slot];
    }

    private static long mix(long bits) {
        long spread = (bits ^ (bits >>> Integer.SIZE)) * 0x9E37_79B9_7F4A_7C15L;
        return (spread ^ (spread >>> Integer.SIZE)) * 0x9E37_79B9_7F4A_7C15L;
    }
}
