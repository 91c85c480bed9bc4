package parlor.server.rooms.state;

import static java.util.Objects.requireNonNull;

import parlor.server.games.Standing;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;

/**
 * What a match is worth on the night's scoreboard. Only places count, so games with different
 * scores compare, and every match pays five on average, so a bigger field is worth no more.
 */
final class NightPoints {
    private static final int FIRST_PLACE = 10;

    /** For waiting in the queue: the average, so that taking turns neither helps nor harms. */
    static final int SITTING_OUT = FIRST_PLACE / 2;

    /** With nobody to beat, less is at stake. */
    private static final int WON_TOGETHER = 7;

    private static final int LOST_TOGETHER = FIRST_PLACE - WON_TOGETHER;

    private record Side(boolean won, int score) {
        static final Comparator<Side> WORST_FIRST =
                Comparator.comparing(Side::won).thenComparingInt(Side::score);

        Side with(Side partner) {
            return new Side(won || partner.won, score + partner.score);
        }
    }

    private NightPoints() {}

    /** Each side gets its share of ten for every rival that it beat, and half of that for a tie. */
    static Map<Integer, Integer> bySeat(List<Standing> standings, IntUnaryOperator sideOf) {
        Map<Integer, Side> sides = standings.stream()
                .collect(Collectors.toMap(
                        standing -> sideOf.applyAsInt(standing.seat()),
                        standing -> new Side(standing.won(), standing.score()),
                        Side::with));
        List<Side> field = List.copyOf(sides.values());
        return standings.stream()
                .collect(Collectors.toMap(
                        Standing::seat,
                        standing -> points(
                                requireNonNull(sides.get(sideOf.applyAsInt(standing.seat()))),
                                field)));
    }

    private static int points(Side side, List<Side> field) {
        int rivals = field.size() - 1;
        if (rivals == 0) {
            return side.won() ? WON_TOGETHER : LOST_TOGETHER;
        }
        int lead = field.stream()
                .mapToInt(other -> Integer.signum(Side.WORST_FIRST.compare(side, other)))
                .sum();
        return Math.round(FIRST_PLACE * (rivals + lead) / (2f * rivals));
    }
}
