package parlor.games.api;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How a match came out, for any number of seats and sides. Ratings and the points of the night go
 * by places.
 *
 * @param sides every seat that played is on one
 * @param ending a line for history lists, which names nobody
 * @param played false if the match ended before anything was played, so that it counts for nothing
 */
public record Result(List<Side> sides, Sentence ending, boolean played) {
    /**
     * Seats that win or lose together: one player, partners, a team, or everyone in a co-operative
     * game.
     *
     * @param place from 1; sides that tie share one
     */
    public record Side(int place, List<Standing> seats) {
        private boolean won() {
            return seats.stream().anyMatch(Standing::won);
        }

        private int score() {
            return seats.stream().mapToInt(Standing::score).sum();
        }
    }

    /** One seat wins, and the others share second place. Nobody scores. */
    public static Result winner(int winner, Collection<Integer> seats, Sentence ending) {
        return bySide(
                seats.stream()
                        .map(seat -> new Standing(seat, 0, seat == winner))
                        .toList(),
                seat -> seat,
                ending);
    }

    /** Nobody wins, and all share first place. */
    public static Result draw(Collection<Integer> seats, Sentence ending) {
        return winner(-1, seats, ending);
    }

    /**
     * Each seat plays for itself, and is placed by its score. Those in first place win, unless
     * everyone is.
     */
    public static Result highestWins(Map<Integer, Integer> scores, Sentence ending) {
        return byScore(scores, Comparator.naturalOrder(), ending);
    }

    /** Like {@link #highestWins}, where points are bad. */
    public static Result lowestWins(Map<Integer, Integer> scores, Sentence ending) {
        return byScore(scores, Comparator.reverseOrder(), ending);
    }

    /** The seats from first place to last. Nobody scores. */
    public static Result inOrder(List<Integer> seats, Sentence ending) {
        return new Result(
                IntStream.range(0, seats.size())
                        .mapToObj(i ->
                                new Side(i + 1, List.of(new Standing(seats.get(i), 0, i == 0))))
                        .toList(),
                ending,
                true);
    }

    private static Result byScore(
            Map<Integer, Integer> scores, Comparator<Integer> worstFirst, Sentence ending) {
        int best = Collections.max(scores.values(), worstFirst);
        boolean level = scores.values().stream().allMatch(score -> score == best);
        var standings = new ArrayList<Standing>();
        scores.forEach(
                (seat, score) -> standings.add(new Standing(seat, score, score == best && !level)));
        return placed(
                standings, seat -> seat, Comparator.comparing(Side::score, worstFirst), ending);
    }

    /**
     * Seats for which {@code sideOf} gives the same number are one side. Winners come first, then
     * higher totals.
     */
    public static Result bySide(
            List<Standing> standings, IntUnaryOperator sideOf, Sentence ending) {
        return bySide(standings, sideOf, Comparator.naturalOrder(), ending);
    }

    /** The same, for a game that says which totals are the better. */
    public static Result bySide(
            List<Standing> standings,
            IntUnaryOperator sideOf,
            Comparator<Integer> worstFirst,
            Sentence ending) {
        return placed(
                standings,
                sideOf,
                Comparator.comparing(Side::won).thenComparing(Side::score, worstFirst),
                ending);
    }

    private static Result placed(
            List<Standing> standings,
            IntUnaryOperator sideOf,
            Comparator<Side> worstFirst,
            Sentence ending) {
        List<Side> field = standings.stream()
                .collect(Collectors.groupingBy(
                        each -> sideOf.applyAsInt(each.seat()), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(seats -> new Side(0, seats))
                .toList();
        return new Result(
                field.stream()
                        .map(side -> new Side(
                                1
                                        + (int) field.stream()
                                                .filter(other ->
                                                        worstFirst.compare(other, side) > 0)
                                                .count(),
                                side.seats()))
                        .toList(),
                ending,
                true);
    }

    /** The same result, which counts for nothing unless something was played. */
    public Result countingIf(boolean somethingWasPlayed) {
        return new Result(sides, ending, somethingWasPlayed);
    }

    /** In seat order. */
    public List<Standing> standings() {
        return sides.stream()
                .flatMap(side -> side.seats().stream())
                .sorted(Comparator.comparingInt(Standing::seat))
                .toList();
    }

    /** The position of a seat's side in {@link #sides}. */
    public int sideOf(int seat) {
        return IntStream.range(0, sides.size())
                .filter(i -> sides.get(i).seats().stream().anyMatch(each -> each.seat() == seat))
                .findFirst()
                .orElseThrow();
    }

    public int placeOf(int seat) {
        return sides.get(sideOf(seat)).place();
    }
}
