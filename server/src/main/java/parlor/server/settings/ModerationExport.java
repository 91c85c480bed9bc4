package parlor.server.settings;

import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.admin.AuditAction;
import parlor.server.storage.Times;

import java.util.List;

/**
 * What moderation keeps about one person, less what is others': who reported them, evidence, and
 * who acted. It blocks.
 */
public record ModerationExport(Jdbi jdbi) {
    /** A report that they made. Times are in milliseconds since the Unix epoch. */
    record OwnReport(
            long at,
            String reason,
            @Nullable Long closedAt,
            @Nullable Boolean upheld) {}

    /** Something that an administrator did to their account. */
    record Action(long at, AuditAction action, @Nullable String detail) {}

    List<OwnReport> reports(User me) {
        return jdbi.withHandle(handle -> handle.select(
                        "SELECT made_at, reason, closed_at, upheld FROM report WHERE reporter_id = ? ORDER BY number",
                        me)
                .map((row, context) -> new OwnReport(
                        row.getTimestamp("made_at").getTime(),
                        row.getString("reason"),
                        Times.millis(row, "closed_at"),
                        row.getObject("upheld", Boolean.class)))
                .list());
    }

    List<Action> actions(User me) {
        return jdbi.withHandle(handle -> handle.select(
                        "SELECT made_at, action, detail FROM audit_entry WHERE subject_id = ? ORDER BY number",
                        me)
                .map((row, context) -> new Action(
                        row.getTimestamp("made_at").getTime(),
                        AuditAction.valueOf(row.getString("action")),
                        row.getString("detail")))
                .list());
    }

    List<String> addresses(User me) {
        return jdbi.withHandle(
                handle -> handle.select("SELECT network FROM last_address WHERE account_id = ?", me)
                        .mapTo(String.class)
                        .list());
    }
}
