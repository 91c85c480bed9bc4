package parlor.server.accounts;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import parlor.protocol.http.SignOutReason;
import parlor.server.messaging.client.LocalClients;
import parlor.server.messaging.room.RoomCommand;
import parlor.server.messaging.room.VisitedRooms;
import parlor.server.storage.ChangeSignal;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * Carries bans and new passwords from whichever process made them to this server's sockets and
 * tables.
 */
public final class Revocations {

    /** A sign-in or an account. With the time, a second ban differs from the first. */
    private record Revocation(String id, Instant at) {}

    private final Jdbi jdbi;
    private final LocalClients clients;
    private final VisitedRooms rooms;

    private Set<Revocation> signIns = Set.of();
    private Set<Revocation> bannedVisitors = Set.of();

    public Revocations(Jdbi jdbi, LocalClients clients, VisitedRooms rooms) {
        this.jdbi = jdbi;
        this.clients = clients;
        this.rooms = rooms;
    }

    /**
     * Ends the sign-ins of an account, and gives their ids. Its row must be locked, or a new one
     * could slip past.
     *
     * @param except the id of a sign-in that goes on
     */
    static List<String> revokeSignIns(
            Handle transaction,
            UUID account,
            SignOutReason reason,
            @Nullable String except,
            Instant now) {
        ChangeSignal.send(transaction);
        return transaction
                .createQuery("""
                UPDATE sign_in SET revoked_at = :now, revoked_for = :reason
                WHERE account_id = :account AND revoked_at IS NULL
                  AND token_hash IS DISTINCT FROM :except
                RETURNING token_hash""")
                .bind("now", now)
                .bind("reason", reason)
                .bind("account", account)
                .bind("except", except)
                .mapTo(String.class)
                .list();
    }

    static void reinstateSignIns(Handle transaction, UUID account) {
        transaction.execute(
                "UPDATE sign_in SET revoked_at = NULL, revoked_for = NULL WHERE account_id = ?",
                account);
        ChangeSignal.send(transaction);
    }

    /** Closes the sockets of sign-ins that have ended without word of it reaching this process. */
    public void closeEndedSignIns() {
        Set<String> open = clients.signIns();
        jdbi.withHandle(handle -> handle.select("""
                SELECT open FROM unnest(:open) open
                WHERE NOT EXISTS (SELECT FROM sign_in WHERE token_hash = open)""")
                        .bindArray("open", String.class, open)
                        .mapTo(String.class)
                        .list())
                .forEach(clients::signOut);
    }

    /** Tells the rooms of every ban again. */
    public synchronized void repeatBans() {
        bannedVisitors = Set.of();
        catchUp();
    }

    /** Acts on what is stored now. */
    public synchronized void catchUp() {
        Set<Revocation> revoked =
                read("SELECT token_hash, revoked_at FROM sign_in WHERE revoked_at IS NOT NULL");
        forEachMissing(signIns, revoked, clients::readmit);
        forEachMissing(revoked, signIns, clients::signOut);
        signIns = revoked;

        Set<Revocation> banned = read("""
                SELECT id, banned_at FROM account
                WHERE banned_at IS NOT NULL AND EXISTS (SELECT FROM room_visitor WHERE account_id = id)""");
        forEachMissing(
                banned,
                bannedVisitors,
                user -> rooms.sendToRoomsOf(user, new RoomCommand.Expel(user)));
        bannedVisitors = banned;
    }

    private static void forEachMissing(
            Set<Revocation> these, Set<Revocation> others, Consumer<String> action) {
        these.stream()
                .filter(each -> !others.contains(each))
                .map(Revocation::id)
                .forEach(action);
    }

    private Set<Revocation> read(String query) {
        return jdbi.withHandle(handle -> handle.select(query)
                .map((row, context) ->
                        new Revocation(row.getString(1), row.getTimestamp(2).toInstant()))
                .set());
    }
}
