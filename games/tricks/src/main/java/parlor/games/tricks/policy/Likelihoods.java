package parlor.games.tricks.policy;

/**
 * Remembers what the {@link Players} said of each move with each hand, as the same hands are
 * guessed again and again. A new answer takes the place of any old one in its slot.
 */
final class Likelihoods {

    private static final int SLOT_BITS = 14;

    /**
     * Taken at its full weight, the evidence of many cards would leave too few guesses that count.
     */
    private static final double TRUST_IN_CARDS = 0.65;

    private static final double TRUST_IF_HARD_TO_READ = 0.3;

    private final long[] keys = new long[1 << SLOT_BITS];
    private final float[] chances = new float[1 << SLOT_BITS];
    private final Players players;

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
            double trust = position.isBidding()
                    ? 1
                    : position.isHardToRead() ? TRUST_IF_HARD_TO_READ : TRUST_IN_CARDS;
            chances[slot] = (float) Math.pow(players.play(numbers, position), trust);
        }
        return chances[slot];
    }

    private static long mix(long bits) {
        long spread = (bits ^ (bits >>> Integer.SIZE)) * 0x9E37_79B9_7F4A_7C15L;
        return (spread ^ (spread >>> Integer.SIZE)) * 0x9E37_79B9_7F4A_7C15L;
    }
}
