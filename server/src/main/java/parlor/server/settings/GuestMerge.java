package parlor.server.settings;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

import parlor.protocol.User;
import parlor.protocol.http.Outcome;
import parlor.server.accounts.Restrictions;
import parlor.server.history.PendingResults;
import parlor.server.messaging.client.ClientSender;
import parlor.server.standings.PlayerResult;
import parlor.server.standings.TotalsUpdater;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * Moves a guest's games, totals, seats and blocks to the account that they have signed in to, and
 * ends the guest. Like {@link AccountDeletion} it works in short transactions, and one that is cut
 * off can be asked for again. It blocks.
 */
public record GuestMerge(Jdbi jdbi, ClientSender clients, AccountChangeNotifier notifier) {
    private static final int GAMES_PER_STEP = 50;

    /**
     * Does nothing if the guest has meanwhile registered or gone, or has signed in as themselves by
     * a code.
     */
    public void merge(User guest, User account) {
        UUID from = UUID.fromString(guest.id());
        UUID to = UUID.fromString(account.id());
        if (from.equals(to)) {
            return;
        }
        AccountDeletion.inSteps(
                jdbi, handle -> isGuest(handle, from) ? moveSomeGames(handle, from, to) : 0);
        AccountDeletion.disownRooms(jdbi, from);
        jdbi.inTransaction(handle -> moveTheRest(handle, from, to)).ifPresent(affected -> {
            notifier.announceMerge(guest, account, affected.people());
            affected.signIns().forEach(clients::signOut);
        });
    }

    private static boolean isGuest(Handle handle, UUID id) {
        return handle.select(
                        "SELECT EXISTS (SELECT FROM account WHERE id = ? AND username IS NULL)", id)
                .mapTo(Boolean.class)
                .one();
    }

    /** Oldest first and row by row, in the order that someone deleting their account takes. */
    private static int moveSomeGames(Handle transaction, UUID from, UUID to) {
        List<UUID> matches = transaction
                .select("""
                        SELECT match_id FROM match_player mine WHERE account_id = ?
                        AND NOT EXISTS (SELECT FROM match_player WHERE match_id = mine.match_id AND account_id = ?)
                        ORDER BY finished_at, match_id LIMIT ?""", from, to, GAMES_PER_STEP)
                .mapTo(UUID.class)
                .list();
        for (UUID match : matches) {
            transaction.execute(
                    "DELETE FROM review WHERE match_id = ? AND account_id = ?", match, from);
            transaction.execute(
                    "UPDATE match_player SET account_id = ? WHERE match_id = ? AND account_id = ?",
                    to,
                    match,
                    from);
            transaction
                    .createUpdate(
                            "UPDATE match SET record = replace(record, :from, :to), outline = replace(outline, :from, :to) WHERE id = :match")
                    .bind("match", match)
                    .bind("from", from.toString())
                    .bind("to", to.toString())
                    .execute();
        }
        return matches.size();
    }

    /** In the games that are left the account played too, and only its own entry counts. */
    private void discountTheRest(Handle transaction, UUID guest) {
        record Entry(String game, Instant at, PlayerResult result) {}
        transaction
                .select("""
                SELECT game, finished_at, score,
                       coalesce(outcome, CASE WHEN won THEN 'WON' WHEN finished THEN 'LOST' ELSE 'LEFT' END) AS outcome
                FROM match_player WHERE account_id = ? AND outcome IS DISTINCT FROM 'UNPLAYED'""", guest)
                .map((row, context) -> new Entry(
                        row.getString("game"),
                        row.getTimestamp("finished_at").toInstant(),
                        PlayerResult.uncounted(
                                guest.toString(),
                                row.getInt("score"),
                                Outcome.valueOf(row.getString("outcome")))))
                .list()
                .forEach(entry -> TotalsUpdater.discount(
                        transaction, entry.game(), entry.at(), entry.result()));
    }

    private Optional<AccountDeletion.Affected> moveTheRest(Handle transaction, UUID from, UUID to) {
        TotalsUpdater.lock(transaction);
        if (!isGuest(transaction, from)) {
            return Optional.empty();
        }
        PendingResults.countFor(transaction, from, to);
        moveSomeGames(transaction, from, to);
        discountTheRest(transaction, from);
        TotalsUpdater.merge(transaction, from, to);
        // A block between two people who are friends, or about to be, would contradict that.
        transaction.createUpdate("""
                        INSERT INTO block (blocker_id, blocked_id, created_at)
                        SELECT blocker, blocked, created_at FROM (
                            SELECT CASE blocker_id WHEN :from THEN :to ELSE blocker_id END AS blocker,
                                   CASE blocked_id WHEN :from THEN :to ELSE blocked_id END AS blocked, created_at
                            FROM block WHERE blocker_id = :from OR blocked_id = :from) moved
                        WHERE blocker <> blocked AND NOT EXISTS (SELECT FROM friendship
                            WHERE (requester_id, addressee_id) IN ((blocker, blocked), (blocked, blocker)))
                        ON CONFLICT DO NOTHING""").bind("from", from).bind("to", to).execute();
        transaction.execute(
                "UPDATE notice_setting SET account_id = ? WHERE account_id = ? AND NOT EXISTS (SELECT FROM notice_setting WHERE account_id = ?)",
                to,
                from,
                to);
        transaction.execute(
                "UPDATE event_player SET account_id = ? WHERE account_id = ?", to, from);
        transaction.execute("UPDATE report SET reporter_id = ? WHERE reporter_id = ?", to, from);
        transaction.execute("UPDATE report SET subject_id = ? WHERE subject_id = ?", to, from);
        new Restrictions(transaction).passMuteOn(from, to);
        transaction.execute(
                "UPDATE room_visitor SET merged_into = ? WHERE account_id = ?", to, from);
        return Optional.of(AccountDeletion.deleteAccount(transaction, from));
    }
}
