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
 * @param penalty taken off its value, so that of two moves that fare alike the natural one wins
 */
record Candidate(List<Move> moves, double penalty, Function<Sample, Trial> trial) {
    /** In points, for each hundredth of a point by which a card scores less than the best. */
    private static final double PENALTY_PER_SCORE = 0.0003;

    /** About one sampling error, so that the policy settles only what the samples cannot. */
    private static final double MOST_PENALTY = 0.02;

    /** Giving up a king while holding the nine seldom gains, and always looks foolish. */
    private static final double PENALTY_FOR_WASTE = 0.04;

    /**
     * One for each run of cards, with the best scores first.
     *
     * @param losers the cards that would be given up for nothing, with bowers moved
     */
    static List<Candidate> forRuns(
            List<Run> runs,
            MoveScores scores,
            long losers,
            Function<Card, Move> move,
            BiFunction<Run, Sample, Trial> trial) {
        return runs.stream()
                .sorted(Comparator.comparingDouble((Run run) -> -scores.of(run.firstBit()))
                        .thenComparingInt(run -> Bits.height(run.firstBit())))
                .map(run -> new Candidate(
                        run.cards().stream().map(move).toList(),
                        penaltyFor(run.firstBit(), scores, losers),
                        sample -> trial.apply(run, sample)))
                .toList();
    }

    private static double penaltyFor(long card, MoveScores scores, long losers) {
        if ((card & losers & ~Bits.bottoms(losers)) != Bits.NONE) {
            return PENALTY_FOR_WASTE;
        }
        double shortfall = scores.of(scores.best()) - scores.of(card);
        return Math.min(MOST_PENALTY, PENALTY_PER_SCORE * shortfall);
    }
}
