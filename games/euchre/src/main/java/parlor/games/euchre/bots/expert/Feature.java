package parlor.games.euchre.bots.expert;

/**
 * A rule of thumb: something true of a move, and how much that adds to its score, in hundredths of
 * a point. There is a weight for each kind of player or bid, as the declaring class explains. The
 * weights come from self-play; {@code FeatureTuner}, among the tests, finds them again.
 */
final class Feature {
    /** Only the tuner changes these. */
    final double[] weights;

    Feature(double... weights) {
        this.weights = weights;
    }
}
