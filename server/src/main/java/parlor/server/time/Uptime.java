package parlor.server.time;

import static java.util.Objects.requireNonNullElse;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * Says how old a stored time of day is, counting only the time in which Parlor has been running.
 * The date can jump either way, and a jump between two runs looks just like downtime, so neither
 * ages anything. Any thread may use it.
 */
public final class Uptime {
    /** The date may stray this far from the running time before it counts as having jumped. */
    private static final long TOLERANCE_MILLIS = 5_000;

    /** Longer than anything is kept. */
    private static final Duration REMEMBERED = Duration.ofDays(2 * 366);

    /** A stretch of running time, in milliseconds, in which the date was it plus {@code shift}. */
    private record Span(long id, long from, long until, long shift) {}

    /** What was last stored: this server's own span, when by its steady clock, and all spans. */
    private record Reading(Span own, long steadyMillis, List<Span> latestFirst) {}

    private final Jdbi jdbi;
    private final TimeSource time;
    private volatile Reading reading;

    /** Nobody can play without the database, so no time counts from the last record to the next. */
    private volatile boolean databaseAway;

    /** Begins a span for this run of the server. It blocks. */
    public Uptime(Jdbi jdbi, TimeSource time) {
        this.jdbi = jdbi;
        this.time = time;
        reading = jdbi.inTransaction(handle -> store(handle, null));
    }

    /** Stores the time run since the last call, and reads what other nodes have. It blocks. */
    public synchronized void record() {
        try {
            reading = jdbi.inTransaction(handle -> store(handle, reading));
            databaseAway = false;
        } catch (RuntimeException failure) {
            databaseAway = true;
            throw failure;
        }
    }

    /**
     * The earliest that the date has been within this much running time. So whatever is stamped
     * before it is at least that old.
     */
    public Instant ago(Duration age) {
        return Instant.ofEpochMilli(agoMillis(age));
    }

    /** The same, in milliseconds since the Unix epoch. */
    public long agoMillis(Duration age) {
        Reading last = reading;
        long since = runningTime(last, time.steadyMillis()) - age.toMillis();
        long earliest = Math.min(
                time.nowMillis() - age.toMillis(),
                Math.max(since, last.own().from()) + last.own().shift());
        for (Span span : last.latestFirst()) {
            if (span.until() < since) {
                break;
            }
            earliest = Math.min(earliest, Math.max(since, span.from()) + span.shift());
        }
        return earliest;
    }

    /**
     * How long Parlor has run on this database, in milliseconds. Nodes agree to within a minute,
     * and a crash can set it back by as much.
     */
    public long runningMillis() {
        return runningTime(reading, time.steadyMillis());
    }

    private long runningTime(Reading last, long steady) {
        return last.own().until() + (databaseAway ? 0 : steady - last.steadyMillis());
    }

    private Reading store(Handle handle, @Nullable Reading last) {
        long steady = time.steadyMillis();
        long date = time.nowMillis();
        // Nodes count the same minutes, so each takes the furthest count and does not add its own.
        Long furthest = handle.select("SELECT max(until_millis) FROM uptime")
                .mapTo(Long.class)
                .one();
        long now = Math.max(
                requireNonNullElse(furthest, 0L), last == null ? 0 : runningTime(last, steady));
        Span own = last == null ? null : extend(handle, last.own(), now);
        if (own == null || Math.abs(date - now - own.shift()) > TOLERANCE_MILLIS) {
            // The jump came at some point since the last record, so both spans cover that time.
            long from = furthest == null
                    ? Long.MIN_VALUE
                    : last == null ? now : last.own().until();
            own = begin(handle, from, now, date - now);
        }
        handle.execute("DELETE FROM uptime WHERE until_millis < ?", now - REMEMBERED.toMillis());
        return new Reading(
                own,
                steady,
                handle.select(
                                "SELECT id, from_millis, until_millis, shift_millis FROM uptime ORDER BY until_millis DESC")
                        .map((row, context) -> new Span(
                                row.getLong(1), row.getLong(2), row.getLong(3), row.getLong(4)))
                        .list());
    }

    private static Span extend(Handle handle, Span span, long until) {
        handle.execute("UPDATE uptime SET until_millis = ? WHERE id = ?", until, span.id());
        return new Span(span.id(), span.from(), until, span.shift());
    }

    private static Span begin(Handle handle, long from, long until, long shift) {
        long id = handle.select(
                        "INSERT INTO uptime (from_millis, until_millis, shift_millis) VALUES (?, ?, ?) RETURNING id",
                        from,
                        until,
                        shift)
                .mapTo(Long.class)
                .one();
        return new Span(id, from, until, shift);
    }
}
