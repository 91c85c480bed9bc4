package parlor.server.history;

import static java.util.Objects.requireNonNull;

import org.jdbi.v3.core.Jdbi;

import parlor.protocol.User;
import parlor.protocol.http.FriendOutcome;
import parlor.protocol.http.FriendRecord;
import parlor.protocol.http.Page;
import parlor.protocol.http.SharedMatch;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The SQL for the matches that two people have both played. Every method blocks. */
public final class SharedMatches {
    private static final int PAGE_SIZE = 20;

    /**
     * Each match with its {@link FriendOutcome}. In entries from before outcomes were stored,
     * whoever left an unranked match has no result.
     */
    private static final String TOGETHER = """
            FROM match_player mine
            JOIN match_player theirs ON theirs.match_id = mine.match_id,
            LATERAL (SELECT CASE
                WHEN mine.seat = theirs.seat
                    OR coalesce(mine.outcome = 'LEFT', NOT (mine.finished OR mine.ranked))
                    OR coalesce(theirs.outcome = 'LEFT', NOT (theirs.finished OR theirs.ranked)) THEN 'UNDECIDED'
                WHEN mine.outcome = 'UNDECIDED' THEN 'UNDECIDED'
                WHEN mine.won AND theirs.won THEN 'BOTH_WON'
                WHEN mine.won THEN 'YOU_BEAT_THEM'
                WHEN theirs.won THEN 'THEY_BEAT_YOU'
                ELSE 'BOTH_LOST' END AS between_us) judged
            WHERE mine.account_id = :me AND theirs.account_id = ANY(:others)
              AND mine.outcome IS DISTINCT FROM 'UNPLAYED'
            """;

    private final Jdbi jdbi;

    public SharedMatches(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    /**
     * A record for each of the others with whom a match has finished since then, the most first. It
     * counts deleted entries too, which outlast their match for this.
     */
    public List<FriendRecord> records(User me, List<User> others, Instant since, int limit) {
        Map<String, User> byId = others.stream().collect(Collectors.toMap(User::id, user -> user));
        return jdbi.withHandle(handle -> handle.createQuery("""
                SELECT theirs.account_id, count(*) AS played,
                       count(*) FILTER (WHERE between_us = 'BOTH_WON') AS both_won,
                       count(*) FILTER (WHERE between_us = 'BOTH_LOST') AS both_lost,
                       count(*) FILTER (WHERE between_us = 'YOU_BEAT_THEM') AS you_beat_them,
                       count(*) FILTER (WHERE between_us = 'THEY_BEAT_YOU') AS they_beat_you,
                       count(*) FILTER (WHERE between_us = 'UNDECIDED') AS undecided
                """ + TOGETHER + """
                AND mine.finished_at >= :since
                GROUP BY theirs.account_id
                ORDER BY played DESC, max(mine.finished_at) DESC, theirs.account_id LIMIT :limit""")
                .bind("me", me)
                .bindArray("others", User.class, others)
                .bind("since", since)
                .bind("limit", limit)
                .map((row, context) -> new FriendRecord(
                        requireNonNull(byId.get(row.getString("account_id"))),
                        row.getInt("played"),
                        row.getInt("both_won") + row.getInt("you_beat_them"),
                        row.getInt("both_won") + row.getInt("they_beat_you"),
                        row.getInt("both_won"),
                        row.getInt("both_lost"),
                        row.getInt("you_beat_them"),
                        row.getInt("they_beat_you"),
                        row.getInt("undecided")))
                .list());
    }

    /**
     * Those still in my history, newest first, from just after the cursor that the last page gave.
     */
    public Page<SharedMatch> page(User me, User other, Optional<String> cursor) {
        Cursor after = cursor.map(Cursor::read).orElse(Cursor.AFTER_ALL);
        List<SharedMatch> found = jdbi.withHandle(handle -> handle.createQuery("""
                SELECT mine.match_id, mine.game, mine.finished_at, between_us,
                       mine.score AS your_score, mine.won AS you_won,
                       theirs.score AS their_score, theirs.won AS they_won
                """ + TOGETHER + """
                AND NOT mine.deleted AND (mine.finished_at, mine.match_id) < (:before, :id)
                ORDER BY mine.finished_at DESC, mine.match_id DESC LIMIT :limit""")
                .bind("me", me)
                .bindArray("others", User.class, other)
                .bind("before", after.finishedAt())
                .bind("id", after.match())
                .bind("limit", PAGE_SIZE + 1)
                .map((row, context) -> new SharedMatch(
                        row.getString("match_id"),
                        row.getString("game"),
                        row.getTimestamp("finished_at").getTime(),
                        row.getInt("your_score"),
                        row.getInt("their_score"),
                        row.getBoolean("you_won"),
                        row.getBoolean("they_won"),
                        FriendOutcome.valueOf(row.getString("between_us"))))
                .list());
        return Cursor.page(found, PAGE_SIZE, SharedMatch::finishedAt, SharedMatch::id);
    }
}
