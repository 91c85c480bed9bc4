package parlor.server.dispatch;

import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

import parlor.protocol.User;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;

/** The SQL for what waits to be sent. Every method blocks. */
final class DispatchRepository {
    private DispatchRepository() {}

    /** Until the transaction ends, no other files or takes anything of this person's. */
    static void lock(Handle transaction, UUID user) {
        transaction.execute(
                "SELECT pg_advisory_xact_lock(hashtext('parlor.notices'), ?)", user.hashCode());
    }

    static void addPushes(Handle transaction, UUID user, UUID notice, Instant due) {
        transaction.execute("""
                INSERT INTO dispatch (account_id, kind, notice_id, subscription_id, due_at)
                SELECT account_id, 'PUSH', ?, id, ? FROM push_subscription WHERE account_id = ? FOR KEY SHARE""", notice, due, user);
    }

    static void addMail(
            Handle handle, UUID user, Dispatch.Kind kind, @Nullable UUID notice, Instant due) {
        handle.execute(
                "INSERT INTO dispatch (account_id, kind, notice_id, due_at) VALUES (?, ?, CAST(? AS uuid), ?)",
                user,
                kind,
                Objects.toString(notice, null),
                due);
    }

    static List<Dispatch> due(Handle transaction, UUID user, Instant now) {
        return transaction
                .select("""
                        SELECT d.*, n.send_until FROM dispatch d LEFT JOIN notice n ON n.id = d.notice_id
                        WHERE d.account_id = ? AND d.due_at <= ? ORDER BY n.created_at""", user, now)
                .map((row, context) -> new Dispatch(
                        row.getObject("id", UUID.class),
                        user,
                        Dispatch.Kind.valueOf(row.getString("kind")),
                        row.getObject("notice_id", UUID.class),
                        row.getObject("subscription_id", UUID.class),
                        row.getTimestamp("send_until") == null
                                ? null
                                : row.getTimestamp("send_until").toInstant(),
                        row.getInt("attempts"),
                        row.getBoolean("held")))
                .list();
    }

    static void putOff(
            Handle handle, Dispatch dispatch, Instant until, int attempts, boolean held) {
        handle.execute(
                "UPDATE dispatch SET due_at = ?, attempts = ?, held = ? WHERE id = ?",
                until,
                attempts,
                held,
                dispatch.id());
    }

    static void remove(Handle handle, Dispatch dispatch) {
        handle.execute("DELETE FROM dispatch WHERE id = ?", dispatch.id());
    }

    static void removePushes(Handle handle, User user, UUID[] notices) {
        handle.execute(
                "DELETE FROM dispatch WHERE account_id = ? AND kind = 'PUSH' AND notice_id = ANY (?)",
                user,
                notices);
    }

    /** Some of those who have a notice to file, or something to send by now. */
    static List<String> peopleDue(Handle handle, Instant now, int limit) {
        return handle.select("""
                        (SELECT account_id FROM pending_notice ORDER BY number LIMIT ?)
                        UNION (SELECT account_id FROM dispatch WHERE due_at <= ? ORDER BY due_at LIMIT ?)""", limit, now, limit).mapTo(String.class).list();
    }
}
