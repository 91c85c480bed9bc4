package parlor.games.testkit;

import static org.junit.jupiter.api.Assertions.assertTrue;

import parlor.games.api.Result;
import parlor.games.api.Standing;
import parlor.protocol.http.Measure;

/** Finds a result that would put its game's leaderboard upside down, or never move it. */
final class ResultCheck {
    private ResultCheck() {}

    static void suits(Measure measure, Result result) {
        if (measure == Measure.RATING) {
            assertTrue(
                    result.sides().size() > 1 || result.standings().size() == 1,
                    "A game in which everyone is on one side cannot be rated. Choose another measure with rankedBy(...)");
        } else if (measure != Measure.WINS) {
            for (Result.Side ahead : result.sides()) {
                for (Result.Side behind : result.sides()) {
                    assertTrue(
                            ahead.place() >= behind.place()
                                    || hasQuit(behind)
                                    || score(ahead) > score(behind),
                            () -> measure
                                    + " ranks high scores first, but a better place has no higher score in "
                                    + result);
                }
            }
        }
    }

    private static boolean hasQuit(Result.Side side) {
        return side.seats().stream().anyMatch(Standing::quit);
    }

    private static int score(Result.Side side) {
        return side.seats().stream().mapToInt(Standing::score).sum();
    }
}
