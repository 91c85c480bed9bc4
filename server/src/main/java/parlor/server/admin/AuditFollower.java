package parlor.server.admin;

import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.admin.AuditAction;
import parlor.server.accounts.Revocations;
import parlor.server.messaging.client.ClientSender;
import parlor.server.messaging.room.RoomCommand;
import parlor.server.messaging.room.RoomSender;
import parlor.server.settings.AccountChangeNotifier;
import parlor.server.storage.UserRows;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * Brings this server's sockets and tables into line with the audit log, whichever process added to
 * it. Each step is safe to repeat, and every node takes it. It blocks.
 */
public final class AuditFollower implements Runnable {
    private record Change(
            long number, String action, @Nullable String subject) {}

    private final Jdbi jdbi;
    private final Revocations revocations;
    private final ClientSender clients;
    private final RoomSender rooms;
    private final AccountChangeNotifier notifier;
    private final Runnable refreshContacts;
    private final Set<String> beingDeleted = new HashSet<>();
    private long seen;

    /** The last argument has everyone who is online here load their friends again. */
    public AuditFollower(
            Jdbi jdbi,
            Revocations revocations,
            ClientSender clients,
            RoomSender rooms,
            AccountChangeNotifier notifier,
            Runnable refreshContacts) {
        this.jdbi = jdbi;
        this.revocations = revocations;
        this.clients = clients;
        this.rooms = rooms;
        this.notifier = notifier;
        this.refreshContacts = refreshContacts;
        seen = jdbi.withHandle(
                handle -> handle.select("SELECT coalesce(max(number), 0) FROM audit_entry")
                        .mapTo(Long.class)
                        .one());
    }

    @Override
    public synchronized void run() {
        List<Change> changes = jdbi.withHandle(handle -> handle.select(
                        "SELECT number, action, subject_id FROM audit_entry WHERE number > ? ORDER BY number",
                        seen)
                .map((row, context) ->
                        new Change(row.getLong(1), row.getString(2), row.getString(3)))
                .list());
        for (Change change : changes) {
            if (change.subject() != null) {
                apply(change.action(), change.subject());
            }
            seen = change.number();
        }
        finishDeletions();
        closeTables();
    }

    private void apply(String action, String user) {
        if (action.equals(AuditAction.RENAME.name())) {
            find(user).ifPresent(renamed -> {
                clients.rename(renamed);
                notifier.announceAppearance(renamed);
            });
        } else if (action.equals(AuditAction.DELETE.name())) {
            beingDeleted.add(user);
        }
    }

    /** An entry is made before its account has gone. */
    private void finishDeletions() {
        for (String user : List.copyOf(beingDeleted)) {
            if (find(user).isEmpty()) {
                revocations.closeEndedSignIns();
                notifier.rooms().sendToRoomsOf(user, new RoomCommand.Forget(user));
                refreshContacts.run();
                beingDeleted.remove(user);
            }
        }
    }

    private Optional<User> find(String user) {
        return jdbi.withHandle(handle -> handle.select(
                        "SELECT id, name, avatar, bot FROM account WHERE id = ?",
                        UUID.fromString(user))
                .map((row, context) -> UserRows.read(row))
                .findOne());
    }

    /**
     * It goes by the rooms that are left, so that a table closes even if the server died just after
     * the entry was made.
     */
    private void closeTables() {
        jdbi.withHandle(handle -> handle.select(
                                "SELECT code, id FROM room JOIN audit_entry ON subject_id = id WHERE action = ?",
                                AuditAction.CLOSE_TABLE.name())
                        .map((row, context) ->
                                Map.entry(row.getString("code"), row.getString("id")))
                        .list())
                .forEach(room -> rooms.send(room.getKey(), new RoomCommand.Close(room.getValue())));
    }
}
