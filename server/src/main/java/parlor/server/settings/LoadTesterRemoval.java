package parlor.server.settings;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.PreparedBatch;

import parlor.server.history.PendingResults;
import parlor.server.standings.TotalsUpdater;

import java.util.List;
import java.util.UUID;

/**
 * Deletes the accounts that load tests made, and the rooms and games that were theirs alone. Like
 * {@link AccountDeletion} it works in short transactions, so games go on beside it, and it can be
 * cut off and run again. A running server makes any shared room forget them within a minute.
 */
public record LoadTesterRemoval(Jdbi jdbi) {
    /** How many were deleted. */
    public record Removed(int players, int rooms) {}

    private static final int ACCOUNTS_PER_STEP = 100;
    private static final int ROWS_PER_STEP = 200;

    public Removed removeAll() {
        return jdbi.withHandle(handle -> {
            int players = 0;
            int rooms = 0;
            for (UUID[] some = next(handle); some.length > 0; some = next(handle)) {
                rooms += deleteRooms(handle, some);
                deleteHistory(handle, some);
                players += deleteAccounts(handle, some);
            }
            return new Removed(players, rooms);
        });
    }

    private static UUID[] next(Handle handle) {
        return handle.select(
                        "SELECT id FROM account WHERE load_tester ORDER BY id LIMIT ?",
                        ACCOUNTS_PER_STEP)
                .mapTo(UUID.class)
                .list()
                .toArray(UUID[]::new);
    }

    /** One room at a time, since the journal's writer locks them in no particular order. */
    private static int deleteRooms(Handle handle, UUID[] testers) {
        List<UUID> rooms = handle.createQuery("""
                SELECT room_id FROM room_visitor WHERE account_id = ANY(:testers)
                UNION SELECT id FROM room WHERE created_by = ANY(:testers)""")
                .bind("testers", testers)
                .mapTo(UUID.class)
                .list();
        int deleted = 0;
        for (UUID room : rooms) {
            deleted += handle.inTransaction(transaction -> deleteUnlessShared(transaction, room));
        }
        return deleted;
    }

    private static int deleteUnlessShared(Handle transaction, UUID room) {
        // Waits for a visitor who is being added, and for a compaction of its journal.
        transaction.execute("SELECT FROM room WHERE id = ? FOR UPDATE", room);
        int deleted = transaction.execute("""
                DELETE FROM room r WHERE id = ? AND NOT EXISTS (
                    SELECT FROM room_visitor v JOIN account a ON a.id = v.account_id
                    WHERE v.room_id = r.id AND NOT a.load_tester)""", room);
        transaction.execute(
                deleted == 1
                        ? "DELETE FROM journal WHERE room_id = ?"
                        : "UPDATE room r SET created_by = NULL FROM account a WHERE r.id = ? AND a.id = r.created_by AND a.load_tester",
                room);
        return deleted;
    }

    /** Oldest first and row by row, in the order that someone deleting their account takes. */
    private static void deleteHistory(Handle handle, UUID[] testers) {
        List<UUID> matches = handle.createQuery("""
                SELECT match_id FROM match_player WHERE account_id = ANY(:testers)
                GROUP BY finished_at, match_id ORDER BY finished_at, match_id""")
                .bind("testers", testers)
                .mapTo(UUID.class)
                .list();
        for (int from = 0; from < matches.size(); from += ROWS_PER_STEP) {
            List<UUID> some = matches.subList(from, Math.min(matches.size(), from + ROWS_PER_STEP));
            handle.useTransaction(transaction -> {
                try (PreparedBatch deletions = transaction.prepareBatch(
                        "DELETE FROM match_player WHERE match_id = ? AND (SELECT load_tester FROM account WHERE id = account_id)")) {
                    some.forEach(match -> deletions.bind(0, match).add());
                    deletions.execute();
                }
            });
        }
        handle.createUpdate("DELETE FROM rating_point WHERE account_id = ANY(:testers)")
                .bind("testers", testers)
                .execute();
    }

    /** One that the server has locked just now is left for the next step. */
    private static int deleteAccounts(Handle handle, UUID[] testers) {
        return handle.inTransaction(transaction -> {
            TotalsUpdater.lock(transaction);
            PendingResults.countFor(transaction, testers);
            return transaction.createUpdate("""
                    DELETE FROM account WHERE id = ANY(ARRAY(
                        SELECT id FROM account WHERE id = ANY(:testers) FOR UPDATE SKIP LOCKED))""").bind("testers", testers).execute();
        });
    }
}
