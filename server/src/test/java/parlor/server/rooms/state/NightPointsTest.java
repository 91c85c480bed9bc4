package parlor.server.rooms.state;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import parlor.games.api.Result;
import parlor.games.api.Sentence;
import parlor.games.api.Standing;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** What a match is worth on the night's scoreboard. */
class NightPointsTest {
    private static int eachAlone(int seat) {
        return seat;
    }

    /** The points by seat, where the best score wins. */
    private static List<Integer> points(IntUnaryOperator sides, int... scores) {
        int best = IntStream.of(scores).max().orElseThrow();
        List<Standing> standings = IntStream.range(0, scores.length)
                .mapToObj(seat -> new Standing(seat, scores[seat], scores[seat] == best))
                .toList();
        return points(standings, sides);
    }

    private static List<Integer> points(List<Standing> standings, IntUnaryOperator sides) {
        Result result = Result.bySide(standings, sides, Sentence.of("over", "Over"));
        return standings.stream()
                .map(each -> NightPoints.of(result, each.seat()))
                .toList();
    }

    @Test
    void onlyPlacesCount() {
        assertThat(points(NightPointsTest::eachAlone, 900, 2, 1)).containsExactly(10, 5, 0);
        assertThat(points(NightPointsTest::eachAlone, 1, 4, 3, 2)).containsExactly(0, 10, 7, 3);
    }

    @Test
    void aTieSharesItsPlaces() {
        assertThat(points(NightPointsTest::eachAlone, 3, 3)).containsExactly(5, 5);
        assertThat(points(NightPointsTest::eachAlone, 9, 9, 5, 4, 3, 2))
                .containsExactly(9, 9, 6, 4, 2, 0);
    }

    @Test
    void partnersWinAndLoseTogether() {
        assertThat(points(seat -> seat % 2, 9, 8, 0, 8)).containsExactly(10, 0, 10, 0);
    }

    @Test
    void withNobodyToBeatLessIsAtStake() {
        assertThat(points(seat -> 0, 4, 4)).containsExactly(7, 7);
        assertThat(points(List.of(new Standing(0, 4, false), new Standing(1, 4, false)), seat -> 0))
                .containsExactly(3, 3);
    }

    @Test
    void fromTwoPlayersToTwentyTheWinnerAloneGetsTenAndTheAverageIsFive() {
        for (int field = 2; field <= 20; field++) {
            List<Integer> points =
                    points(NightPointsTest::eachAlone, IntStream.range(0, field).toArray());

            assertThat(points).isSorted().startsWith(0).endsWith(10).containsOnlyOnce(10);
            assertThat(points.stream().mapToInt(Integer::intValue).average().orElseThrow())
                    .isBetween(5.0, 5.4);
        }
    }
}
