package parlor.server.reports;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

import parlor.protocol.NoticeKind;
import parlor.protocol.admin.Report;
import parlor.protocol.http.ReportReceipt;
import parlor.server.messaging.user.UserCommand;
import parlor.server.messaging.user.UserSender;
import parlor.server.notices.NewNotice;
import parlor.server.notices.PendingNotices;
import parlor.server.time.TimeSource;
import parlor.server.time.Uptime;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/**
 * Stores reports, and tells the administrators of them and their reporters of the outcome. It
 * blocks.
 */
public record Reports(Jdbi jdbi, UserSender users, TimeSource time) {
    /** How long a report is kept once it is closed. */
    public static final Duration KEPT_CLOSED = Duration.ofDays(30);

    /** So that a server with no administrator does not gather them for ever. */
    public static final Duration KEPT_OPEN = Duration.ofDays(365);

    private static final String ADMINS_TOPIC = "reports";

    /**
     * Of the report {@code r}, for the administrator {@code :admin}. Nobody judges their own case
     * while another could.
     */
    static final String VISIBLE =
            "(r.subject_id IS DISTINCT FROM :admin OR NOT EXISTS (SELECT FROM account WHERE admin AND banned_at IS NULL AND id <> :admin))";

    /** One that is the same as an open one is not stored again. */
    ReportReceipt file(NewReport report) {
        UUID id = UUID.randomUUID();
        var told = new ArrayList<String>();
        ReportReceipt receipt = jdbi.inTransaction(handle -> {
            UUID stored = handle.createQuery("""
                    INSERT INTO report (id, made_at, reporter_id, subject_id, subject_name, kind, reason, room_id, anonymous, digest, format, evidence, photo)
                    VALUES (:id, :now, (SELECT id FROM account WHERE id = :reporter FOR KEY SHARE), (SELECT id FROM account WHERE id = CAST(:subject AS uuid) FOR KEY SHARE),
                        :name, :kind, :reason, CAST(:room AS uuid), :anonymous, :digest, :format, :evidence, :photo)
                    ON CONFLICT (digest) WHERE closed_at IS NULL DO UPDATE SET digest = excluded.digest RETURNING id""")
                    .bind("id", id)
                    .bind("now", time.now())
                    .bind("reporter", report.reporter())
                    .bind(
                            "subject",
                            report.subject() == null ? null : report.subject().id())
                    .bind("name", report.subjectName())
                    .bind("kind", report.kind().name())
                    .bind("reason", report.reason())
                    .bind("room", report.room())
                    .bind("anonymous", report.anonymous())
                    .bind("digest", report.digest())
                    .bind("format", Evidence.FORMAT)
                    .bind("evidence", Evidence.JSON.write(report.evidence()))
                    .bind(
                            "photo",
                            report.photo() == null ? null : report.photo().bytes())
                    .mapTo(UUID.class)
                    .one();
            List<UUID> admins = admins(handle);
            if (stored.equals(id)) {
                admins.stream()
                        .filter(admin -> report.subject() == null
                                || !admin.equals(report.subject().id())
                                || admins.size() == 1)
                        .map(UUID::toString)
                        .filter(admin -> !admin.equals(report.reporter().id()))
                        .forEach(told::add);
                told.forEach(admin -> PendingNotices.add(
                        handle,
                        NewNotice.ofModeration(
                                admin,
                                ADMINS_TOPIC,
                                NoticeKind.REPORTED,
                                "/admin/reports",
                                null,
                                null),
                        time.now()));
            }
            return new ReportReceipt(stored.toString(), !admins.isEmpty());
        });
        wake(told);
        return receipt;
    }

    /**
     * Gives those who have a notice of it, for {@link #wake} once the transaction has committed.
     */
    public List<String> close(Handle transaction, Report report, boolean upheld, String closedBy) {
        transaction.execute(
                "UPDATE report SET closed_at = ?, closed_by = ?, upheld = ? WHERE id = ?",
                time.now(),
                closedBy,
                upheld,
                UUID.fromString(report.id()));
        var notices = new ArrayList<NewNotice>();
        if (report.reporter() != null) {
            notices.add(NewNotice.ofModeration(
                    report.reporter().id(),
                    "report " + report.id(),
                    upheld ? NoticeKind.REPORT_UPHELD : NoticeKind.REPORT_DISMISSED,
                    "/about",
                    null,
                    null));
        }
        for (UUID admin : admins(transaction)) {
            if (countOpen(admin) == 0) {
                notices.add(NewNotice.withdrawal(admin.toString(), ADMINS_TOPIC));
            }
        }
        notices.forEach(notice -> PendingNotices.add(transaction, notice, time.now()));
        return notices.stream().map(NewNotice::user).toList();
    }

    public void wake(List<String> people) {
        people.forEach(person -> users.send(person, new UserCommand.NoticesDue()));
    }

    public int countOpen(UUID admin) {
        return jdbi.withHandle(handle -> handle.createQuery(
                        "SELECT count(*) FROM report r WHERE closed_at IS NULL AND " + VISIBLE)
                .bind("admin", admin)
                .mapTo(Integer.class)
                .one());
    }

    private static List<UUID> admins(Handle handle) {
        return handle.select("SELECT id FROM account WHERE admin AND banned_at IS NULL")
                .mapTo(UUID.class)
                .list();
    }

    /** Evidence about someone who has deleted their account is kept only while it is needed. */
    public void forgetOld(Uptime uptime) {
        jdbi.useHandle(
                handle -> handle.execute("""
                DELETE FROM report WHERE closed_at < ? OR (closed_at IS NULL AND made_at < ?)
                    OR (closed_at IS NOT NULL AND subject_id IS NULL AND subject_name IS NOT NULL)""", uptime.ago(KEPT_CLOSED), uptime.ago(KEPT_OPEN)));
    }
}
