package parlor.games.spades.bots.expert;

/**
 * What was learned by self-play: a weight for each of the {@link CardFeatures} and
 * {@link HandFeatures}. {@code SelfPlay}, among the tests, writes the file, at one signed byte a
 * weight.
 */
final class Weights {
    /** A byte's steps to a weight of 1. */
    static final float CARD_STEPS = 12;

    static final float HAND_STEPS = 18;

    final float[] cards = new float[CardFeatures.COUNT];
    final float[] hands = new float[HandFeatures.COUNT];

    static Weights decode(byte[] bytes) {
        if (bytes.length != CardFeatures.COUNT + HandFeatures.COUNT) {
            throw new IllegalStateException("The weights were trained for other features.");
        }
        var weights = new Weights();
        for (int i = 0; i < CardFeatures.COUNT; i++) {
            weights.cards[i] = bytes[i] / CARD_STEPS;
        }
        for (int i = 0; i < HandFeatures.COUNT; i++) {
            weights.hands[i] = bytes[CardFeatures.COUNT + i] / HAND_STEPS;
        }
        return weights;
    }
}
