package parlor.server.notices;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;

import parlor.protocol.NoticeKind;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/**
 * The queue of notices that have committed with their causes, and are in no inbox yet. Adding to it
 * takes no lock. Whoever does should send each user a {@code NoticesDue} after the commit, or the
 * notice waits for the next sweep.
 */
public final class PendingNotices {
    /** A notice, and when it was stored. */
    public record Pending(NewNotice notice, Instant at) {}

    private PendingNotices() {}

    public static void add(Handle transaction, NewNotice notice, Instant now) {
        add(transaction, List.of(new Pending(notice, now)));
    }

    public static void add(Handle transaction, List<Pending> notices) {
        if (notices.isEmpty()) {
            return;
        }
        try (PreparedBatch batch = transaction.prepareBatch("""
                INSERT INTO pending_notice (account_id, topic, kind, sender_id, game, path, starts_at, created_at, send_until, detail)
                VALUES (CAST(:user AS uuid), :topic, :kind, CAST(:sender AS uuid), :game, :path, :startsAt, :at, :until, :detail)""")) {
            for (Pending pending : notices) {
                batch.bindMethods(pending.notice())
                        .bind("at", pending.at())
                        .bind("until", pending.at().plus(pending.notice().lifetime()))
                        .add();
            }
            batch.execute();
        }
    }

    /** Takes out one person's, oldest first. */
    public static List<Pending> take(Handle transaction, UUID user) {
        return transaction
                .select(
                        "WITH taken AS (DELETE FROM pending_notice WHERE account_id = ? RETURNING *) SELECT * FROM taken ORDER BY number",
                        user)
                .map((row, context) -> read(row))
                .list();
    }

    private static Pending read(ResultSet row) throws SQLException {
        String kind = row.getString("kind");
        Timestamp startsAt = row.getTimestamp("starts_at");
        Instant at = row.getTimestamp("created_at").toInstant();
        return new Pending(
                new NewNotice(
                        row.getString("account_id"),
                        row.getString("topic"),
                        kind == null ? null : NoticeKind.valueOf(kind),
                        row.getString("sender_id"),
                        row.getString("game"),
                        row.getString("path"),
                        startsAt == null ? null : startsAt.toInstant(),
                        Duration.between(at, row.getTimestamp("send_until").toInstant()),
                        row.getString("detail")),
                at);
    }
}
