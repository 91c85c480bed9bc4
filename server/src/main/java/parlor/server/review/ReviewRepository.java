package parlor.server.review;

import org.jdbi.v3.core.Jdbi;

import parlor.protocol.advice.Review;
import parlor.server.storage.StoredJson;

import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The SQL for reviews. Every method blocks. */
public record ReviewRepository(Jdbi jdbi) {
    /** Whose review of which match. */
    record Key(UUID match, UUID user) {}

    /** Stored with each. A review in any other format is worked out again. */
    private static final int FORMAT = 2;

    private static final StoredJson JSON = new StoredJson(List.of());

    Optional<Review> find(Key key) {
        return jdbi.withHandle(handle -> handle.select("""
                SELECT report FROM review WHERE match_id = ? AND account_id = ? AND format = ?
                  AND (fresh_until IS NULL OR fresh_until > now())""", key.match(), key.user(), FORMAT)
                .map((row, context) -> JSON.read(row.getString("report"), Review.class))
                .findOne());
    }

    /** Whether a review is kept in a format that is no longer shown. */
    boolean isOutdated(Key key) {
        return jdbi.withHandle(handle -> handle.select("""
                SELECT EXISTS (
                    SELECT FROM review WHERE match_id = ? AND account_id = ? AND format <> ?)""", key.match(), key.user(), FORMAT)
                .mapTo(Boolean.class)
                .one());
    }

    /** Keeps nothing if the game has meanwhile left that person's history. */
    void keep(Key key, Review review) {
        jdbi.useHandle(
                handle -> handle.execute("""
                INSERT INTO review (match_id, account_id, format, report)
                SELECT match_id, account_id, ?, ? FROM match_player
                WHERE match_id = ? AND account_id = ? AND NOT deleted FOR SHARE
                ON CONFLICT (match_id, account_id) DO UPDATE
                SET format = excluded.format, report = excluded.report, fresh_until = NULL""", FORMAT, JSON.write(review), key.match(), key.user()));
    }

    /** Shows other nodes how far a review has come. It lapses, in case this node dies. */
    void share(Key key, Review soFar) {
        jdbi.useHandle(
                handle -> handle.execute("""
                INSERT INTO review (match_id, account_id, format, report, fresh_until)
                SELECT match_id, account_id, ?, ?, now() + interval '30 seconds' FROM match_player
                WHERE match_id = ? AND account_id = ? AND NOT deleted FOR SHARE
                ON CONFLICT (match_id, account_id) DO UPDATE
                SET format = excluded.format, report = excluded.report, fresh_until = excluded.fresh_until
                WHERE review.fresh_until IS NOT NULL OR review.format <> excluded.format""", FORMAT, JSON.write(soFar), key.match(), key.user()));
    }
}
