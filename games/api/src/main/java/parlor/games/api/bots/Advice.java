package parlor.games.api.bots;

import parlor.games.api.Sentence;
import parlor.protocol.Move;

import java.util.List;

/**
 * Every legal move, or a shortlist if there are hundreds, each scored on the same sampled deals.
 *
 * @param choices the advised move first, and never a higher value after a lower
 * @param samples how many deals were sampled
 */
public record Advice(List<Choice> choices, int samples) {
    /**
     * One move's prospects.
     *
     * @param points what the mover's side expects to gain on the other side in this hand
     * @param value what the move is chosen by, on the scale of points: it also weighs what the hand
     *     means for the game, such as bags carried and how near each side is to winning
     * @param error the standard error of the gap in value between this move and the best; 0 for the
     *     best
     * @param chances of the outcomes that bear on this move and the best, the weightiest first
     */
    public record Choice(
            Move move, double points, double value, double error, List<Chance> chances) {}

    /**
     * How often something happened after a move, and after the best move on the same samples.
     *
     * @param outcome a clause for the mover to read, such as "your side makes its bid"
     * @param welcome whether the mover wants it
     * @param error the standard error of the gap between the two probabilities
     * @param stake how much of the gap in value comes from samples where it followed only one move
     */
    public record Chance(
            Sentence outcome,
            boolean welcome,
            double probability,
            double withBest,
            double error,
            double stake) {
        /** Positive if the best move has the better chances. */
        public double gain() {
            return welcome ? withBest - probability : probability - withBest;
        }
    }

    public Choice best() {
        return choices.get(0);
    }
}
