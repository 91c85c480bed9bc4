package parlor.server.tables;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.Query;

import parlor.protocol.User;
import parlor.server.messaging.room.RoomStore;
import parlor.server.time.TimeSource;
import parlor.server.time.Uptime;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;

/**
 * The SQL that decides who waits at which quick table. A ticket keeps a seat from the moment it is
 * issued, so people who ask at once, on any server, fill one table at a time. Every method blocks.
 */
public record QuickTables(Jdbi jdbi, TimeSource time) implements TableLeases {
    /** A ticket whose holder never reached the room stops keeping a seat after this long. */
    private static final Duration SEAT_KEPT = Duration.ofSeconds(10);

    private static final Duration REMEMBERED = Duration.ofMinutes(10);

    /**
     * The live quick tables of {@code :game}, who is at or heading for each, and the seats left.
     */
    private static final String LIVE = """
            WITH live AS (
                SELECT r.id, r.code, t.number, t.kind, seated || coming AS people,
                       t.free_seats - cardinality(coming) AS seats_left
                FROM open_table t JOIN room r ON r.id = t.room_id,
                LATERAL (SELECT ARRAY(SELECT account_id FROM room_seat WHERE room_id = r.id) AS seated) s,
                LATERAL (SELECT ARRAY(SELECT DISTINCT account_id FROM quick_ticket
                                      WHERE room_id = r.id AND NOT redeemed AND issued_at > :keptSince
                                        AND account_id <> ALL (seated)) AS coming) c
                WHERE r.game = %s AND t.kind <> 'listed' AND t.fresh_until > :now)
            """;

    private static final String NO_BLOCK = """
             NOT EXISTS (SELECT FROM block WHERE blocker_id = %1$s AND blocked_id = ANY (live.people))
            AND NOT EXISTS (SELECT FROM block WHERE blocked_id = %1$s AND blocker_id = ANY (live.people))
            """;

    /**
     * Where a message leads.
     *
     * @param givenUp the codes of the tables where its sender was waiting for another game
     */
    record Placement(String room, List<String> givenUp) {}

    /** Finds a table, or has one opened in the same transaction, and issues a ticket for it. */
    Placement place(User me, String messageId, String game, Supplier<RoomStore.QuickRoom> open) {
        return jdbi.inTransaction(handle -> {
            handle.execute(
                    "SELECT pg_advisory_xact_lock(hashtextextended(?, 0))", "quick match " + game);
            Optional<String> before = ticketedRoom(handle, me, messageId);
            if (before.isPresent()) {
                return new Placement(before.get(), List.of());
            }
            String room =
                    bestTable(handle, me, game).orElseGet(() -> advertise(handle, open.get()));
            handle.createUpdate("""
                    INSERT INTO quick_ticket (account_id, message_id, room_id, issued_at)
                    SELECT :me, :message, id, :now FROM room WHERE code = :code
                    ON CONFLICT DO NOTHING""")
                    .bind("me", me)
                    .bind("message", messageId)
                    .bind("now", time.now())
                    .bind("code", room)
                    .execute();
            return new Placement(room, waitingForOtherGames(handle, me, game));
        });
    }

    /** The table that this message already has a ticket for, if any. */
    Optional<String> placedBefore(User user, String messageId) {
        return jdbi.withHandle(handle -> ticketedRoom(handle, user, messageId));
    }

    private static Optional<String> ticketedRoom(Handle handle, User me, String messageId) {
        return handle.createQuery("""
                    SELECT r.code FROM quick_ticket k JOIN room r ON r.id = k.room_id
                    WHERE k.account_id = :me AND k.message_id = :message""")
                .bind("me", me)
                .bind("message", messageId)
                .mapTo(String.class)
                .findOne();
    }

    /** One's own, else the oldest that is waiting, else a match that one has not walked out of. */
    private Optional<String> bestTable(Handle handle, User me, String game) {
        return live(
                        handle,
                        ":game",
                        "SELECT code FROM live WHERE :me = ANY (people) OR (seats_left > 0 AND"
                                + NO_BLOCK.formatted(":me") + """
                AND (kind = 'waiting' OR NOT EXISTS (
                    SELECT FROM quick_ticket WHERE account_id = :me AND room_id = live.id)))
                ORDER BY :me = ANY (people) DESC, kind = 'waiting' DESC, number LIMIT 1""")
                .bind("game", game)
                .bind("me", me)
                .mapTo(String.class)
                .findOne();
    }

    /** The next person to ask must find the room, though it has not been loaded yet. */
    private String advertise(Handle handle, RoomStore.QuickRoom room) {
        handle.createUpdate("""
                INSERT INTO open_table (room_id, kind, free_seats, fresh_until)
                SELECT id, 'waiting', :seats, :until FROM room WHERE code = :code""")
                .bindMethods(room)
                .bind("until", time.now().plus(LEASE))
                .execute();
        return room.code();
    }

    private static List<String> waitingForOtherGames(Handle handle, User me, String game) {
        return handle.createQuery("""
                SELECT r.code
                FROM room_seat s JOIN open_table t USING (room_id) JOIN room r ON r.id = room_id
                WHERE s.account_id = :me AND t.kind = 'waiting' AND r.game <> :game""")
                .bind("me", me)
                .bind("game", game)
                .mapTo(String.class)
                .list();
    }

    @Override
    public List<String> wantedElsewhere(UUID room) {
        return jdbi.withHandle(handle -> live(
                        handle,
                        "(SELECT game FROM room WHERE id = :room)",
                        """
                , welcome AS (
                    SELECT s.account_id, s.seat, live.number, live.seats_left
                    FROM room_seat s, live
                    WHERE s.room_id = :room AND live.kind = 'waiting' AND live.seats_left > 0
                      AND live.number < (SELECT number FROM live WHERE id = :room) AND
                """ + NO_BLOCK.formatted("s.account_id") + """
                )
                SELECT account_id FROM welcome WHERE number = (SELECT min(number) FROM welcome)
                ORDER BY seat LIMIT (SELECT seats_left FROM welcome ORDER BY number LIMIT 1)""")
                .bind("room", room)
                .mapTo(String.class)
                .list());
    }

    private Query live(Handle handle, String game, String sql) {
        Instant now = time.now();
        return handle.createQuery(LIVE.formatted(game) + sql)
                .bind("now", now)
                .bind("keptSince", now.minus(SEAT_KEPT));
    }

    @Override
    public void renew(UUID room, long epoch) {
        jdbi.useHandle(handle -> handle.createUpdate("""
                UPDATE open_table SET fresh_until = :until
                WHERE room_id = (SELECT id FROM room WHERE id = :room AND epoch = :epoch)""")
                .bind("until", time.now().plus(LEASE))
                .bind("room", room)
                .bind("epoch", epoch)
                .execute());
    }

    /** For a server that is starting: nobody is at its tables until they come back. */
    public void lapseAll() {
        jdbi.useHandle(
                handle -> handle.execute("UPDATE open_table SET fresh_until = ?", time.now()));
    }

    /** Deletes the tickets whose messages can no longer be sent again. */
    public void forgetOld(Uptime uptime) {
        jdbi.useHandle(handle -> handle.execute(
                "DELETE FROM quick_ticket WHERE issued_at < ?", uptime.ago(REMEMBERED)));
    }
}
