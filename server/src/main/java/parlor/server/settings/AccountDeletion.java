package parlor.server.settings;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.PreparedBatch;

import parlor.protocol.User;
import parlor.server.history.PendingResults;
import parlor.server.messaging.client.ClientSender;
import parlor.server.social.ContactRepository;
import parlor.server.standings.TotalsUpdater;

import java.util.List;
import java.util.UUID;
import java.util.function.Function;

/**
 * Deletes an account. The last step holds the lock that the counting of results waits for, so
 * whatever grows with a history goes first, in short transactions. One that is cut off can be asked
 * for again.
 */
public record AccountDeletion(Jdbi jdbi, ClientSender clients, AccountChangeNotifier notifier) {
    private static final int ROWS_PER_STEP = 200;

    /** Who must be told, as found under the lock on the account. */
    public record Affected(List<String> signIns, List<String> people) {}

    void delete(User user) {
        UUID id = UUID.fromString(user.id());
        deleteBelongings(jdbi, id);
        Affected affected = jdbi.inTransaction(handle -> deleteAccount(handle, id));
        affected.signIns().forEach(clients::signOut);
        notifier.announceDeletion(user, affected.people());
    }

    /** All but the last step, which is {@link #deleteAccount}. */
    public static void deleteBelongings(Jdbi jdbi, UUID id) {
        inSteps(jdbi, handle -> deleteSomeHistory(handle, id));
        inSteps(jdbi, handle -> handle.execute("""
                DELETE FROM rating_point WHERE ctid = ANY(ARRAY(
                    SELECT ctid FROM rating_point WHERE account_id = ? LIMIT ?))""", id, ROWS_PER_STEP));
        inSteps(
                jdbi,
                handle -> handle.execute(
                        "DELETE FROM pack WHERE id = (SELECT id FROM pack WHERE owner_id = ? LIMIT 1)",
                        id));
        disownRooms(jdbi, id);
    }

    /** One room at a time, since the journal's writer locks them in no particular order. */
    static void disownRooms(Jdbi jdbi, UUID id) {
        inSteps(
                jdbi,
                handle -> handle.execute(
                        "UPDATE room SET created_by = NULL WHERE id = (SELECT id FROM room WHERE created_by = ? LIMIT 1)",
                        id));
    }

    /** Repeats a step, each time in a transaction of its own, until it finds no rows. */
    static void inSteps(Jdbi jdbi, Function<Handle, Integer> step) {
        int rows;
        do {
            rows = jdbi.inTransaction(step::apply);
        } while (rows > 0);
    }

    /**
     * Oldest first and row by row, so that two people who share games and leave at once cannot
     * deadlock.
     */
    private static int deleteSomeHistory(Handle transaction, UUID id) {
        List<UUID> matches = transaction
                .select(
                        "SELECT match_id FROM match_player WHERE account_id = ? ORDER BY finished_at, match_id LIMIT ?",
                        id,
                        ROWS_PER_STEP)
                .mapTo(UUID.class)
                .list();
        try (PreparedBatch deletions = transaction.prepareBatch(
                "DELETE FROM match_player WHERE match_id = ? AND account_id = ?")) {
            matches.forEach(match -> deletions.add(match, id));
            deletions.execute();
        }
        return matches.size();
    }

    public static Affected deleteAccount(Handle transaction, UUID id) {
        TotalsUpdater.lock(transaction);
        // The others' ratings depend on this account's.
        PendingResults.countFor(transaction, id);
        transaction.execute("SELECT FROM account WHERE id = ? FOR UPDATE", id);
        var affected = new Affected(
                transaction
                        .select("SELECT token_hash FROM sign_in WHERE account_id = ?", id)
                        .mapTo(String.class)
                        .list(),
                ContactRepository.listing(transaction, id));
        transaction.execute("DELETE FROM account WHERE id = ?", id);
        return affected;
    }
}
