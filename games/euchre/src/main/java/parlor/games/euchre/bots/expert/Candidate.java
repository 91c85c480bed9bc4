package parlor.games.euchre.bots.expert;

import parlor.games.tricks.wire.Card;
import parlor.protocol.Move;

import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A way to go on.
 *
 * @param moves all as good as each other, with the one to make first
 * @param reluctance taken off its value, so that of two moves that fare alike the natural one wins
 */
record Candidate(List<Move> moves, double reluctance, Function<Sample, Trial> trial) {
    /** In points, for each hundredth of a point that a card appeals less than the favourite. */
    private static final double RELUCTANCE_PER_APPEAL = 0.0003;

    /** About one sampling error, so that habit settles only what the samples cannot. */
    private static final double MOST_RELUCTANCE = 0.02;

    /** Giving up a king while holding the nine seldom gains, and always looks foolish. */
    private static final double RELUCTANCE_TO_WASTE = 0.04;

    /**
     * One for each run of cards, with those that appeal most first.
     *
     * @param losers the cards that would be given up for nothing, with bowers moved
     */
    static List<Candidate> forRuns(
            List<Run> runs,
            Appeal appeal,
            long losers,
            Function<Card, Move> move,
            BiFunction<Run, Sample, Trial> trial) {
        return runs.stream()
                .sorted(Comparator.comparingDouble((Run run) -> -appeal.of(run.firstBit()))
                        .thenComparingInt(run -> Bits.height(run.firstBit())))
                .map(run -> new Candidate(
                        run.cards().stream().map(move).toList(),
                        reluctanceToPlay(run.firstBit(), appeal, losers),
                        sample -> trial.apply(run, sample)))
                .toList();
    }

    private static double reluctanceToPlay(long card, Appeal appeal, long losers) {
        if ((card & losers & ~Bits.bottoms(losers)) != Bits.NONE) {
            return RELUCTANCE_TO_WASTE;
        }
        double shortfall = appeal.of(appeal.favourite()) - appeal.of(card);
        return Math.min(MOST_RELUCTANCE, RELUCTANCE_PER_APPEAL * shortfall);
    }
}
