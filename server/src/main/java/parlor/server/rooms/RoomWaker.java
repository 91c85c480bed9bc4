package parlor.server.rooms;

import org.jdbi.v3.core.Jdbi;

import parlor.protocol.PlannedTime;
import parlor.server.messaging.room.RoomCommand;
import parlor.server.messaging.room.RoomSender;
import parlor.server.rooms.state.Schedule;
import parlor.server.time.TimeSource;
import parlor.server.time.Uptime;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * Loads the rooms whose deadlines or reminders are due, since a room that waits is not in memory.
 * The room itself decides and records what is due, so waking one twice is harmless. It blocks.
 */
public final class RoomWaker implements Runnable {
    public static final Duration INTERVAL = Duration.ofSeconds(2);

    /** Each must be loaded, so a pass takes only as many as live games will not notice. */
    private static final int ROOMS_PER_PASS = 100;

    /**
     * A room that could not act is passed over for this long, so that it keeps no other waiting.
     */
    private static final Duration RETRY = Duration.ofSeconds(30);

    private static final Due START = new Due(Long.MIN_VALUE, new UUID(0, 0), "");

    private record Due(long at, UUID id, String code) {}

    private final Jdbi jdbi;
    private final RoomSender rooms;
    private final Uptime uptime;
    private final TimeSource time;
    private Due lastDeadline = START;
    private Due lastReminder = START;
    private long startedAt;

    /** Whether the last pass left rooms that are due, which come before any second try. */
    private boolean behind;

    public RoomWaker(Jdbi jdbi, RoomSender rooms, Uptime uptime, TimeSource time) {
        this.jdbi = jdbi;
        this.rooms = rooms;
        this.uptime = uptime;
        this.time = time;
        this.startedAt = time.steadyMillis();
    }

    @Override
    public synchronized void run() {
        if (!behind && time.steadyMillis() - startedAt >= RETRY.toMillis()) {
            startedAt = time.steadyMillis();
            lastDeadline = START;
            lastReminder = START;
        }
        behind = false;
        lastDeadline = wake(lastDeadline, """
                SELECT due_millis, id, code FROM room WHERE due_millis <= :running AND (due_millis, id) > (:at, :id)
                ORDER BY due_millis, id LIMIT :limit""", Map.of("running", uptime.runningMillis()));
        lastReminder = wake(
                lastReminder,
                """
                SELECT * FROM (
                    SELECT CAST(1000 * extract(epoch FROM starts_at) AS bigint) AS at, id, code FROM room
                    WHERE NOT reminded AND starts_at > :earliest AND starts_at <= :latest) near
                WHERE (at, id) > (:at, :id) ORDER BY at, id LIMIT :limit""",
                Map.of(
                        "earliest",
                        time.now().minus(PlannedTime.LINGERS),
                        "latest",
                        time.now().plus(Schedule.REMINDER_BEFORE)));
    }

    /** Gives the last that it woke, from which the next pass goes on. */
    private Due wake(Due after, String query, Map<String, Object> bounds) {
        List<Due> due = jdbi.withHandle(handle -> handle.createQuery(query)
                .bindMap(bounds)
                .bind("at", after.at())
                .bind("id", after.id())
                .bind("limit", ROOMS_PER_PASS)
                .map((row, context) ->
                        new Due(row.getLong(1), row.getObject(2, UUID.class), row.getString(3)))
                .list());
        behind |= due.size() == ROOMS_PER_PASS;
        due.forEach(room -> rooms.send(room.code(), new RoomCommand.Wake()));
        return due.isEmpty() ? after : due.get(due.size() - 1);
    }
}
