package parlor.server.overview;

import org.jdbi.v3.core.Handle;

import parlor.server.metrics.DeliveryCounts.Counts;

import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** The SQL for what the servers have measured. */
record Samples(Handle handle) {
    static final Duration KEPT = Duration.ofDays(1);

    /** Also drops any that are too old to be shown, or that a wrong clock has put in the future. */
    void add(Sample sample) {
        handle.execute(
                "DELETE FROM server_sample WHERE taken_at < ? OR taken_at > ?",
                sample.at().minus(KEPT),
                sample.at().plus(KEPT));
        handle.createUpdate("""
                INSERT INTO server_sample (taken_at, node, online, sockets, rooms, move_millis, overload,
                    mails_sent, mails_failed, mail_fault, pushes_sent, pushes_failed, push_fault)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""")
                .bind(0, sample.at())
                .bind(1, sample.node())
                .bind(2, sample.online())
                .bind(3, sample.sockets())
                .bind(4, sample.rooms())
                .bind(5, sample.moveMillis())
                .bind(6, sample.overload())
                .bind(7, sample.mails().sent())
                .bind(8, sample.mails().failed())
                .bind(9, sample.mails().fault())
                .bind(10, sample.pushes().sent())
                .bind(11, sample.pushes().failed())
                .bind(12, sample.pushes().fault())
                .execute();
    }

    /** Those of the day before then, oldest first. */
    List<Sample> until(Instant now) {
        return handle.select(
                        "SELECT * FROM server_sample WHERE taken_at > ? AND taken_at <= ? ORDER BY taken_at",
                        now.minus(KEPT),
                        now.plus(Sampler.INTERVAL))
                .map((row, context) -> new Sample(
                        row.getTimestamp("taken_at").toInstant(),
                        row.getString("node"),
                        row.getInt("online"),
                        row.getInt("sockets"),
                        row.getInt("rooms"),
                        row.getObject("move_millis") == null ? null : row.getDouble("move_millis"),
                        new Counts(
                                row.getInt("mails_sent"),
                                row.getInt("mails_failed"),
                                row.getString("mail_fault")),
                        new Counts(
                                row.getInt("pushes_sent"),
                                row.getInt("pushes_failed"),
                                row.getString("push_fault")),
                        row.getString("overload")))
                .list();
    }
}
