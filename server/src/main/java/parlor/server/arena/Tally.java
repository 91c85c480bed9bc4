package parlor.server.arena;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** What some rounds say about the first bot. Rounds are independent; a round's games are not. */
public record Tally(List<Arena.Round> rounds) {
    private static final double Z_95 = 1.96;

    /** A figure and its 95% interval. */
    public record Estimate(double value, double low, double high) {}

    public int games() {
        return (int) sum(Arena.Round::games);
    }

    public double wins() {
        return sum(Arena.Round::wins);
    }

    public int hands() {
        return (int) sum(Arena.Round::hands);
    }

    public int unfinished() {
        return (int) sum(Arena.Round::unfinished);
    }

    /**
     * Wilson's interval, which stays honest near 100%. Where a round's games tend to agree it
     * counts them as fewer, and never as more than were played.
     */
    public Estimate winRate() {
        double rate = wins() / games();
        double variance = varianceOfRatio(Arena.Round::wins, Arena.Round::games);
        double count = variance > 0 ? Math.min(games(), rate * (1 - rate) / variance) : games();
        double pull = Z_95 * Z_95 / count;
        double centre = (rate + pull / 2) / (1 + pull);
        double reach = Z_95 * Math.sqrt((rate * (1 - rate) + pull / 4) / count) / (1 + pull);
        return new Estimate(rate, Math.max(0, centre - reach), Math.min(1, centre + reach));
    }

    public List<Arena.Forfeited> forfeits() {
        return rounds.stream().flatMap(round -> round.forfeits().stream()).toList();
    }

    /** The first bot's points less the mean of the other sides', per hand. */
    public Estimate leadPerHand() {
        return perHand(round -> round.points() - round.rivalPoints());
    }

    public Estimate perHand(ToDoubleFunction<Arena.Round> figure) {
        double mean = sum(figure) / hands();
        double reach = Z_95 * Math.sqrt(varianceOfRatio(figure, Arena.Round::hands));
        return new Estimate(mean, mean - reach, mean + reach);
    }

    private double varianceOfRatio(
            ToDoubleFunction<Arena.Round> top, ToDoubleFunction<Arena.Round> bottom) {
        double ratio = sum(top) / sum(bottom);
        double squares = sum(round ->
                Math.pow(top.applyAsDouble(round) - ratio * bottom.applyAsDouble(round), 2));
        return squares * rounds.size() / (rounds.size() - 1) / Math.pow(sum(bottom), 2);
    }

    private double sum(ToDoubleFunction<Arena.Round> figure) {
        return rounds.stream().mapToDouble(figure).sum();
    }
}
