package parlor.games.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import java.util.List;
import java.util.Map;

/** Places, for any seats and sides. */
class ResultTest {
    private static final Sentence OVER = Sentence.of("over", "Over");

    private static List<Integer> places(Result result) {
        return result.standings().stream()
                .map(each -> result.placeOf(each.seat()))
                .toList();
    }

    private static List<Integer> winners(Result result) {
        return result.standings().stream()
                .filter(Standing::won)
                .map(Standing::seat)
                .toList();
    }

    @Test
    void scoresGivePlacesAndTiesShareThem() {
        Map<Integer, Integer> scores = Map.of(0, 5, 2, 9, 3, 9, 7, -1);

        assertThat(places(Result.highestWins(scores, OVER))).containsExactly(3, 1, 1, 4);
        assertThat(winners(Result.highestWins(scores, OVER))).containsExactly(2, 3);
        assertThat(places(Result.lowestWins(scores, OVER))).containsExactly(2, 3, 3, 1);
        assertThat(winners(Result.lowestWins(scores, OVER))).containsExactly(7);
    }

    @Test
    void anOrderAWinnerAndADraw() {
        assertThat(places(Result.inOrder(List.of(4, 0, 2), OVER))).containsExactly(2, 3, 1);
        assertThat(places(Result.winner(1, List.of(0, 1, 2), OVER))).containsExactly(2, 1, 2);
        assertThat(places(Result.draw(List.of(0, 1), OVER))).containsExactly(1, 1);
        assertThat(winners(Result.draw(List.of(0, 1), OVER))).isEmpty();
    }

    @Test
    void aSideThatWonComesBeforeOneThatScoredMore() {
        Result result = Result.bySide(
                List.of(
                        new Standing(0, 1, true),
                        new Standing(1, 9, false),
                        new Standing(2, 1, true)),
                seat -> seat % 2,
                OVER);

        assertThat(places(result)).containsExactly(1, 2, 1);
        assertThat(result.sideOf(2)).isEqualTo(result.sideOf(0));
    }
}
