package parlor.games.euchre.bots.expert;

/**
 * One way that the cards may have been dealt. Cards are as printed.
 *
 * @param dealt by seat, before any pick-up
 * @param hands by seat, after any discard and before the first lead
 * @param discard none if the dealer has not discarded
 * @param weight how much it counts beside the other samples
 */
@SuppressWarnings("ArrayRecordComponent")
record Sample(long[] dealt, long[] hands, long discard, double weight) {
    Sample(HandSetup setup, long[] dealt, long discard, double weight) {
        this(dealt, setup.afterDiscard(dealt, discard), discard, weight);
    }

    Sample withWeight(double newWeight) {
        return new Sample(dealt, hands, discard, newWeight);
    }
}
