package parlor.server.accounts;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

import parlor.protocol.http.LinkOwner;
import parlor.server.errors.Refusal;
import parlor.server.text.Digests;
import parlor.server.time.TimeSource;

import java.security.SecureRandom;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;

/**
 * The links that show an address to be its account's own. A trigger drops them when the address
 * changes. Every method blocks.
 */
public final class EmailConfirmations {
    public static final Duration LIFETIME = Duration.ofDays(7);

    private final Jdbi jdbi;
    private final TimeSource time;
    private final SecureRandom random = new SecureRandom();

    public EmailConfirmations(Jdbi jdbi, TimeSource time) {
        this.jdbi = jdbi;
        this.time = time;
    }

    /**
     * Gives a link's path, unless the account is confirmed or has another address by now. Earlier
     * links stay good.
     */
    public Optional<String> issue(UUID user, String email) {
        String token = Digests.randomToken(random);
        int made = jdbi.withHandle(handle ->
                handle.execute("""
                INSERT INTO email_confirmation (token_hash, account_id, expires_at)
                SELECT ?, id, ? FROM account WHERE id = ? AND email = ? AND NOT email_confirmed FOR SHARE""", Digests.sha256(token), time.now().plus(LIFETIME), user, email));
        return made == 0 ? Optional.empty() : Optional.of("/confirm#" + token);
    }

    /** Changes nothing, so that a scanner which opens the link confirms nothing. */
    LinkOwner check(String token) {
        return jdbi.withHandle(handle -> ownerOf(handle, token, ""));
    }

    /** Using a link twice is harmless. */
    LinkOwner confirm(String token) {
        return jdbi.inTransaction(transaction -> {
            ownerOf(transaction, token, " FOR NO KEY UPDATE OF account");
            // A change of address that held the lock has taken the link away by now.
            LinkOwner owner = ownerOf(transaction, token, "");
            transaction.execute(
                    "UPDATE account SET email_confirmed = true WHERE id = (SELECT account_id FROM email_confirmation WHERE token_hash = ?)",
                    Digests.sha256(token));
            return owner;
        });
    }

    private LinkOwner ownerOf(Handle handle, String token, String lock) {
        return handle.select(
                        "SELECT username FROM email_confirmation JOIN account ON id = account_id WHERE token_hash = ? AND expires_at > ?"
                                + lock,
                        Digests.sha256(token),
                        time.now())
                .mapTo(String.class)
                .findOne()
                .map(LinkOwner::new)
                .orElseThrow(
                        () -> new Refusal(
                                "link_gone",
                                "This link has expired or is not complete. Settings can send you another."));
    }

    public void forgetOld() {
        jdbi.useHandle(handle ->
                handle.execute("DELETE FROM email_confirmation WHERE expires_at <= ?", time.now()));
    }
}
