package parlor.server.accounts;

import org.jdbi.v3.core.Jdbi;

import parlor.protocol.User;
import parlor.protocol.admin.AddressHold;
import parlor.server.errors.Refusal;
import parlor.server.storage.UserRows;
import parlor.server.time.TimeSource;
import parlor.server.time.Uptime;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * Where people last came from, and the addresses from which nobody may sign up for now. Every
 * method blocks.
 */
public record AddressHolds(Jdbi jdbi, TimeSource time) {
    /** How long after someone's last visit their address is forgotten. */
    private static final Duration ADDRESS_KEPT = Duration.ofDays(30);

    private static final int ROWS_PER_SWEEP = 5000;

    /** Writes only a change or once a day, so that most pages write nothing. */
    void note(User user, String network) {
        jdbi.useHandle(handle -> handle.createUpdate("""
            INSERT INTO last_address (account_id, network, seen_at)
            SELECT id, :network, :now FROM account WHERE id = :user AND NOT EXISTS (
                SELECT FROM last_address WHERE account_id = :user AND network = :network AND seen_at > :lately)
            FOR KEY SHARE SKIP LOCKED
            ON CONFLICT (account_id) DO UPDATE SET network = excluded.network, seen_at = excluded.seen_at""")
                .bind("user", user)
                .bind("network", network)
                .bind("now", time.now())
                .bind("lately", time.now().minus(Duration.ofDays(1)))
                .execute());
    }

    /** Throws {@code address_held} for an address that is held. */
    void requireFree(String network) {
        if (jdbi.withHandle(handle -> handle.select(
                        "SELECT EXISTS (SELECT FROM address_hold WHERE network = ? AND held_until > ?)",
                        network,
                        time.now())
                .mapTo(Boolean.class)
                .one())) {
            throw new Refusal(
                    "address_held",
                    "New players cannot join from your network for now, because someone there was banned. If you have an account, sign in.");
        }
    }

    /** How many others were last seen at this person's address; empty if it is not known. */
    public Optional<Integer> neighbours(UUID account) {
        int all = jdbi.withHandle(handle -> handle.select(
                        "SELECT count(*) FROM last_address WHERE network = (SELECT network FROM last_address WHERE account_id = ?)",
                        account)
                .mapTo(Integer.class)
                .one());
        return all == 0 ? Optional.empty() : Optional.of(all - 1);
    }

    /** Holds this person's address, and says whether it is known. */
    public boolean hold(UUID account, Instant until) {
        return jdbi.withHandle(handle -> handle.execute("""
                INSERT INTO address_hold (network, account_id, held_until)
                SELECT network, account_id, CAST(? AS timestamptz) FROM last_address WHERE account_id = ?
                ON CONFLICT (account_id, network) DO UPDATE SET held_until = excluded.held_until""", until, account)) > 0;
    }

    /** Those in force, the longest first. */
    public List<AddressHold> all() {
        return jdbi.withHandle(handle -> handle.select("""
                SELECT h.id AS hold, h.held_until, a.id, a.name, a.avatar, a.bot FROM address_hold h LEFT JOIN account a ON a.id = h.account_id
                WHERE h.held_until > ? ORDER BY h.held_until DESC, h.id""", time.now())
                .map((row, context) -> new AddressHold(
                        row.getString("hold"),
                        row.getString("id") == null ? null : UserRows.read(row),
                        row.getTimestamp("held_until").getTime()))
                .list());
    }

    public void release(AddressHold hold) {
        jdbi.useHandle(handle -> handle.execute(
                "DELETE FROM address_hold WHERE id = ?", UUID.fromString(hold.id())));
    }

    public void releaseAllOf(UUID account) {
        jdbi.useHandle(
                handle -> handle.execute("DELETE FROM address_hold WHERE account_id = ?", account));
    }

    public void forgetOld(Uptime uptime) {
        jdbi.useHandle(handle -> {
            handle.execute(
                    "DELETE FROM address_hold WHERE held_until < ?", uptime.ago(Duration.ZERO));
            handle.execute("""
                    DELETE FROM last_address WHERE account_id = ANY (ARRAY(
                        SELECT account_id FROM last_address WHERE seen_at < ? LIMIT ? FOR UPDATE SKIP LOCKED))""", uptime.ago(ADDRESS_KEPT), ROWS_PER_SWEEP);
        });
    }
}
