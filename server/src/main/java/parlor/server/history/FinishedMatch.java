package parlor.server.history;

import parlor.server.games.Standing;

import java.time.Instant;
import java.util.List;
import java.util.UUID;

/**
 * A match as it is kept for good.
 *
 * @param record the stored form of a {@link MatchRecord}
 */
public record FinishedMatch(
        UUID id,
        UUID roomId,
        String game,
        Instant startedAt,
        Instant finishedAt,
        String record,
        List<Player> players) {
    /**
     * Someone who held a seat, with that seat's result.
     *
     * @param started whether they held it when the match began
     * @param finished whether they held it when the match ended
     */
    public record Player(String user, Standing standing, boolean started, boolean finished) {}
}
