package parlor.server.accounts;

import org.jdbi.v3.core.Jdbi;

import parlor.protocol.admin.AddressHold;
import parlor.server.errors.Refusal;
import parlor.server.storage.UserRows;
import parlor.server.text.Digests;
import parlor.server.time.TimeSource;
import parlor.server.time.Uptime;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * Where sign-ins were last used from, and the addresses from which nobody may sign up for now.
 * Every method blocks.
 */
public record AddressHolds(Jdbi jdbi, TimeSource time) {
    /** How long after a sign-in's last use its address is forgotten. */
    private static final Duration ADDRESS_KEPT = Duration.ofDays(30);

    private static final int ROWS_PER_SWEEP = 5000;

    /** Writes only a change, so that most pages write nothing. */
    void note(String token, String network) {
        jdbi.useHandle(handle -> handle.execute("""
                UPDATE sign_in SET network = ? WHERE token_hash = (
                    SELECT token_hash FROM sign_in WHERE token_hash = ? AND network IS DISTINCT FROM ? FOR NO KEY UPDATE SKIP LOCKED)""", network, Digests.sha256(token), network));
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

    /** How many others were last seen at any of this person's addresses; empty if none is known. */
    public Optional<Integer> neighbours(UUID account) {
        int all = jdbi.withHandle(handle -> handle.select(
                        "SELECT count(DISTINCT account_id) FROM sign_in WHERE network IN (SELECT network FROM sign_in WHERE account_id = ?)",
                        account)
                .mapTo(Integer.class)
                .one());
        return all == 0 ? Optional.empty() : Optional.of(all - 1);
    }

    /** Holds each address of this person's sign-ins, and says whether there was any. */
    public boolean hold(UUID account, Instant until) {
        return jdbi.withHandle(handle -> handle.execute("""
                INSERT INTO address_hold (network, account_id, held_until)
                SELECT DISTINCT network, account_id, CAST(? AS timestamptz) FROM sign_in WHERE account_id = ? AND network IS NOT NULL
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

    public void forgetOld(Uptime uptime) {
        jdbi.useHandle(handle -> {
            handle.execute(
                    "DELETE FROM address_hold WHERE held_until < ?", uptime.ago(Duration.ZERO));
            handle.execute("""
                    UPDATE sign_in SET network = NULL WHERE token_hash = ANY (ARRAY(
                        SELECT token_hash FROM sign_in WHERE network IS NOT NULL AND used_at < ? LIMIT ? FOR NO KEY UPDATE SKIP LOCKED))""", uptime.ago(ADDRESS_KEPT), ROWS_PER_SWEEP);
        });
    }
}
