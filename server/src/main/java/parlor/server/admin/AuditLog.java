package parlor.server.admin;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import parlor.protocol.admin.AuditAction;
import parlor.protocol.admin.AuditEntry;
import parlor.server.accounts.Member;
import parlor.server.storage.ChangeSignal;
import parlor.server.time.TimeSource;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Runs each administrative action in one transaction with its entry, so that neither commits
 * without the other. It blocks.
 */
public record AuditLog(Jdbi jdbi, TimeSource time) {
    /**
     * An action under way. Whatever uses the same {@link Jdbi} on this thread joins its
     * transaction.
     */
    record Action(Handle transaction, Actor actor, Instant now) {
        /** Also has every server look at what has changed. */
        void log(
                AuditAction action,
                @Nullable UUID subjectId,
                @Nullable String subject,
                @Nullable String detail) {
            transaction
                    .createUpdate("""
                    INSERT INTO audit_entry (made_at, actor_id, actor, action, subject_id, subject, detail)
                    VALUES (:now, CAST(:actorId AS uuid), :actor, :action, CAST(:subjectId AS uuid), :subject, :detail)""")
                    .bind("now", now)
                    .bind("actorId", actor.id())
                    .bind("actor", actor.name())
                    .bind("action", action.name())
                    .bind("subjectId", subjectId)
                    .bind("subject", subject)
                    .bind("detail", detail)
                    .execute();
            ChangeSignal.send(transaction);
        }

        void log(AuditAction action, Member subject, @Nullable String detail) {
            log(action, subject.id(), subject.label(), detail);
        }
    }

    /** Actions take turns, so one that follows a demotion or a promotion always sees it. */
    <T> T act(Actor actor, Function<Action, T> work) {
        return jdbi.inTransaction(transaction -> {
            transaction.execute("SELECT pg_advisory_xact_lock(hashtext('parlor.audit'))");
            if (actor.id() != null) {
                Actor.require(transaction, actor.id());
            }
            return work.apply(new Action(transaction, actor, time.now()));
        });
    }

    void perform(Actor actor, Consumer<Action> work) {
        act(actor, action -> {
            work.accept(action);
            return true;
        });
    }

    /** Newest first. */
    List<AuditEntry> before(long number, int limit) {
        return read("number < ?", number, limit);
    }

    /** Newest first. */
    List<AuditEntry> about(UUID subject, int limit) {
        return read("subject_id = ?", subject, limit);
    }

    private List<AuditEntry> read(String condition, Object value, int limit) {
        return jdbi.withHandle(handle -> handle.select(
                        "SELECT * FROM audit_entry WHERE " + condition
                                + " ORDER BY number DESC LIMIT ?",
                        value,
                        limit)
                .map((row, context) -> new AuditEntry(
                        row.getLong("number"),
                        row.getTimestamp("made_at").getTime(),
                        row.getString("actor"),
                        AuditAction.valueOf(row.getString("action")),
                        row.getString("subject"),
                        row.getString("detail")))
                .list());
    }
}
