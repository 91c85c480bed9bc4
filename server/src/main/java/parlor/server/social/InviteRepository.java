package parlor.server.social;

import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

import parlor.protocol.PlannedTime;
import parlor.protocol.http.Invitee;
import parlor.protocol.http.RoomSummary;
import parlor.protocol.server.InviteOutcome;
import parlor.server.notices.NewNotice;
import parlor.server.notices.PendingNotices;
import parlor.server.storage.UserRows;
import parlor.server.time.TimeSource;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiFunction;

/**
 * The SQL for invites. Every method blocks; those that take a {@link UserPair} run under its lock.
 */
record InviteRepository(Jdbi jdbi, TimeSource time) {
    /** How long after it expires an invite is kept, to recognise a message that is sent again. */
    private static final Duration KEPT = Duration.ofMinutes(10);

    private static final String SELECT = """
            SELECT i.*, s.name AS sender_name, s.avatar AS sender_avatar, s.bot AS sender_bot,
                   r.name AS recipient_name, r.avatar AS recipient_avatar, r.bot AS recipient_bot,
                   t.turn_hours, t.starts_at
            FROM invite i
            LEFT JOIN room t ON t.code = i.room_code
            JOIN account s ON s.id = i.sender_id
            JOIN account r ON r.id = i.recipient_id
            WHERE i.expires_at > :kept AND
            """;

    /** The invites that any of these users has lately sent or received, oldest first. */
    List<Invite> involving(Set<String> users) {
        return jdbi.withHandle(handle -> read(handle.createQuery(
                        SELECT
                                + "(sender_id = ANY (CAST(:users AS uuid[])) OR recipient_id = ANY (CAST(:users AS uuid[]))) ORDER BY expires_at, i.id")
                .bindArray("users", String.class, users)));
    }

    List<Invite> between(UserPair pair) {
        return read(
                pair.query(
                        SELECT
                                + "(sender_id, recipient_id) IN ((:me, :them), (:them, :me)) ORDER BY expires_at, i.id"));
    }

    private List<Invite> read(Query query) {
        return query.bind("kept", time.now().minus(KEPT))
                .map((row, context) -> {
                    String outcome = row.getString("outcome");
                    return new Invite(
                            row.getString("id"),
                            UserRows.read(row, "sender_"),
                            UserRows.read(row, "recipient_"),
                            row.getString("game"),
                            row.getString("room_code"),
                            row.getString("message_id"),
                            row.getTimestamp("expires_at").toInstant(),
                            outcome == null
                                    ? null
                                    : InviteOutcome.valueOf(outcome.toUpperCase(Locale.ROOT)),
                            row.getString("final_message_id"),
                            instantOf(row, "lasting_since"),
                            row.getObject("turn_hours", Integer.class),
                            PlannedTime.upcoming(instantOf(row, "starts_at"), time.now()));
                })
                .list();
    }

    private static @Nullable Instant instantOf(ResultSet row, String column) throws SQLException {
        Timestamp stamp = row.getTimestamp(column);
        return stamp == null ? null : stamp.toInstant();
    }

    /** Stores an invite from the pair's first person to the second. */
    Invite add(
            UserPair pair,
            String game,
            @Nullable RoomSummary table,
            String messageId,
            boolean lasting) {
        UUID id = UUID.randomUUID();
        Instant now = time.now();
        Instant expiry = now.plus(lasting ? Invite.LASTING_LIFETIME : Invite.LIFETIME);
        if (lasting && table != null && table.startsAt() != null) {
            expiry = Collections.max(List.of(
                    expiry, Instant.ofEpochMilli(table.startsAt()).plus(PlannedTime.LINGERS)));
        }
        pair.update("""
                        INSERT INTO invite (id, sender_id, recipient_id, game, room_code, message_id, expires_at, lasting_since, planned_for)
                        VALUES (:id, :me, :them, :game, :room, :message, :expires, :since, (SELECT starts_at FROM room WHERE code = :room))""")
                .bind("id", id)
                .bind("game", game)
                .bind("room", table == null ? null : table.room())
                .bind("message", messageId)
                .bind("expires", expiry)
                .bindByType("since", lasting ? now : null, Instant.class)
                .execute();
        Invite added = find(pair, id.toString());
        pair.addNotice(InviteNotices.sent(added, now), now);
        return added;
    }

    /**
     * A lasting one is then forgotten as soon as any other, unless its table should know of a no.
     */
    Invite end(UserPair pair, Invite invite, InviteOutcome outcome, @Nullable String messageId) {
        Instant now = time.now();
        pair.update("""
                        UPDATE invite SET outcome = :outcome, final_message_id = :message, expires_at = least(expires_at, :expires)
                        WHERE id = :id AND outcome IS NULL""")
                .bind("id", UUID.fromString(invite.id()))
                .bind("outcome", outcome.name().toLowerCase(Locale.ROOT))
                .bind("message", messageId)
                .bind(
                        "expires",
                        outcome == InviteOutcome.DECLINED && invite.room() != null
                                ? invite.expiresAt()
                                : now.plus(Invite.LIFETIME))
                .execute();
        Invite ended = find(pair, invite.id());
        InviteNotices.ended(
                pair,
                ended,
                between(pair).stream()
                        .anyMatch(other -> other.isFrom(invite.sender())
                                && other.isAnswerable(now)
                                && !other.sentAt().isBefore(invite.sentAt())),
                now);
        return ended;
    }

    /** Those with a lasting invite to this table who have not come, by their latest answers. */
    List<Invitee> inviteesOf(RoomSummary table) {
        return jdbi.withHandle(handle -> handle.select("""
                        SELECT * FROM (
                            SELECT DISTINCT ON (a.id) a.id, a.name, a.avatar, a.bot, outcome FROM invite JOIN account a ON a.id = recipient_id
                            WHERE room_code = :code AND lasting_since IS NOT NULL AND expires_at > :now
                                AND sender_id IN (SELECT account_id FROM room_seat WHERE room_id = :room)
                                AND a.id NOT IN (SELECT account_id FROM room_seat WHERE room_id = :room)
                            ORDER BY a.id, outcome IS NULL DESC, lasting_since DESC, expires_at DESC) latest
                        WHERE outcome IS NULL OR outcome = 'declined' ORDER BY lower(name), id""")
                .bind("code", table.room())
                .bind("room", UUID.fromString(table.roomId()))
                .bind("now", time.now())
                .map((row, context) ->
                        new Invitee(UserRows.read(row), row.getString("outcome") != null))
                .list());
    }

    /** Gives the open invites to a table whose time has changed a new end and a new notice. */
    List<Invite> followPlans() {
        return follow("""
                planned_for = starts_at, expires_at = greatest(
                    lasting_since + CAST(:lifetime AS interval),
                    greatest(starts_at, :now) + CAST(:after AS interval))""", "planned_for IS DISTINCT FROM starts_at", InviteNotices::moved);
    }

    /** Has the open invites to a table whose game has changed say so. */
    List<Invite> followGames() {
        return follow("game = room.game", "invite.game <> room.game", InviteNotices::sent);
    }

    private List<Invite> follow(
            String change, String isStale, BiFunction<Invite, Instant, NewNotice> notice) {
        Instant now = time.now();
        return jdbi.inTransaction(transaction -> {
            List<UUID> changed = transaction
                    .createQuery("""
                            UPDATE invite SET %s FROM room
                            WHERE code = room_code AND lasting_since IS NOT NULL AND outcome IS NULL
                                AND expires_at > :now AND %s
                            RETURNING invite.id""".formatted(change, isStale))
                    .bind("lifetime", Invite.LASTING_LIFETIME.toString())
                    .bind("after", PlannedTime.LINGERS.toString())
                    .bind("now", now)
                    .mapTo(UUID.class)
                    .list();
            List<Invite> invites = read(transaction
                    .createQuery(SELECT + "i.id = ANY (:ids)")
                    .bindArray("ids", UUID.class, changed));
            invites.forEach(
                    invite -> PendingNotices.add(transaction, notice.apply(invite, now), now));
            return invites;
        });
    }

    /** The open, lasting invites to tables that their senders have left. */
    List<Invite> abandoned() {
        return jdbi.withHandle(
                handle -> read(handle.createQuery(SELECT + """
                        outcome IS NULL AND lasting_since IS NOT NULL AND i.expires_at > :now
                        AND room_code IS NOT NULL
                        AND NOT EXISTS (SELECT FROM room_seat WHERE room_id = t.id AND account_id = sender_id)""").bind("now", time.now())));
    }

    /** Undoes an acceptance that led nowhere, and says whether there was one. */
    boolean cancelAccepted(String id) {
        return jdbi.withHandle(handle ->
                handle.createUpdate("""
                        UPDATE invite SET outcome = 'cancelled', final_message_id = NULL
                        WHERE id = :id AND outcome = 'accepted'""").bind("id", UUID.fromString(id)).execute() > 0);
    }

    Invite find(UserPair pair, String id) {
        return read(pair.query(SELECT + "i.id = :id").bind("id", UUID.fromString(id)))
                .get(0);
    }

    /** The sender's other open invites to a new table of that game now lead to this one too. */
    void setRoom(Invite invite, String room) {
        jdbi.useHandle(handle -> handle.createUpdate("""
                        UPDATE invite SET room_code = :room
                        WHERE sender_id = :sender AND game = :game AND room_code IS NULL
                          AND (id = :id OR outcome IS NULL)""")
                .bind("id", UUID.fromString(invite.id()))
                .bind("sender", invite.sender())
                .bind("game", invite.game())
                .bind("room", room)
                .execute());
    }

    void forgetOld() {
        jdbi.useHandle(handle -> handle.execute(
                "DELETE FROM invite WHERE expires_at <= ?", time.now().minus(KEPT)));
    }
}
