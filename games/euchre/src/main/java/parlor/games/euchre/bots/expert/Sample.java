package parlor.games.euchre.bots.expert;

/** One way that the cards may have been dealt. Cards are as printed. */
final class Sample {
    private final long[] dealt;
    private final long[] hands;
    private final long discard;
    private double weight;

    Sample(Setting setting, long[] dealt, long discard, double weight) {
        this.dealt = dealt;
        this.discard = discard;
        this.weight = weight;
        hands = setting.afterDiscard(dealt, discard);
    }

    /** By seat, before any pick-up. */
    long[] dealt() {
        return dealt;
    }

    /** By seat, after any discard and before the first lead. */
    long[] hands() {
        return hands;
    }

    /** None if the dealer has not discarded. */
    long discard() {
        return discard;
    }

    /** How much it counts beside the other samples. */
    double weight() {
        return weight;
    }

    Sample weighing(double newWeight) {
        weight = newWeight;
        return this;
    }
}
