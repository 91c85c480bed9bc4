package parlor.server.social;

import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

import parlor.protocol.server.InviteOutcome;
import parlor.server.storage.UserRows;
import parlor.server.time.TimeSource;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;

/**
 * The SQL for invites. Every method blocks; those that take a {@link UserPair} run under its lock.
 */
record InviteRepository(Jdbi jdbi, TimeSource time) {
    /** How long after it expires an invite is kept, to recognise a message that is sent again. */
    private static final Duration KEPT = Duration.ofMinutes(10);

    private static final String SELECT = """
            SELECT i.*, s.name AS sender_name, s.avatar AS sender_avatar,
                   r.name AS recipient_name, r.avatar AS recipient_avatar
            FROM invite i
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
                            row.getString("final_message_id"));
                })
                .list();
    }

    /** Stores an invite from the pair's first person to the second. */
    Invite add(UserPair pair, String game, @Nullable String room, String messageId) {
        UUID id = UUID.randomUUID();
        pair.update("""
                INSERT INTO invite (id, sender_id, recipient_id, game, room_code, message_id,
                                    expires_at)
                VALUES (:id, :me, :them, :game, :room, :message, :expires)""")
                .bind("id", id)
                .bind("game", game)
                .bind("room", room)
                .bind("message", messageId)
                .bind("expires", time.now().plus(Invite.LIFETIME))
                .execute();
        return find(pair, id.toString());
    }

    Invite end(UserPair pair, Invite invite, InviteOutcome outcome, @Nullable String messageId) {
        pair.update("""
                        UPDATE invite SET outcome = :outcome, final_message_id = :message
                        WHERE id = :id AND outcome IS NULL""")
                .bind("id", UUID.fromString(invite.id()))
                .bind("outcome", outcome.name().toLowerCase(Locale.ROOT))
                .bind("message", messageId)
                .execute();
        return find(pair, invite.id());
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
