package parlor.server.accounts;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

import parlor.protocol.User;
import parlor.protocol.http.LinkOwner;
import parlor.protocol.http.PasswordResetForm;
import parlor.protocol.http.SignOutReason;
import parlor.server.errors.Refusal;
import parlor.server.storage.UserRows;
import parlor.server.text.Digests;
import parlor.server.time.TimeSource;

import java.security.SecureRandom;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;

/**
 * One-time links for choosing a password, which are mailed or which the host passes on by hand. A
 * trigger drops a link when its account's password or address changes, or it is banned. Every
 * method blocks.
 */
public final class PasswordResets {
    public static final Duration LIFETIME = Duration.ofHours(24);

    private record Owner(User user, String username) {}

    private final Jdbi jdbi;
    private final TimeSource time;
    private final SecureRandom random = new SecureRandom();

    public PasswordResets(Jdbi jdbi, TimeSource time) {
        this.jdbi = jdbi;
        this.time = time;
    }

    /**
     * Makes a link in place of any earlier one, and gives its path. The token is in the fragment,
     * which browsers send to no server or proxy, and so to no log.
     *
     * @throws Refusal for a guest, a bot, or someone who is banned
     */
    public String issue(Member member) {
        if (member.isGuest()) {
            throw new Refusal("account_required", "A guest has no password to reset.");
        }
        if (member.bot()) {
            throw new Refusal(
                    "not_for_bots",
                    "A bot has no password. 'parlor users reset-token' gives it a new token.");
        }
        return issueFor(member.id(), requireNonNull(member.email()))
                .orElseThrow(
                        () -> new Refusal("banned", "That account is banned. Unban it first."));
    }

    /**
     * The same for a link that will go to this address; empty if the account has another by now.
     */
    public Optional<String> issueFor(UUID user, String email) {
        String token = Digests.randomToken(random);
        int made = jdbi.withHandle(handle -> handle.createUpdate("""
                INSERT INTO password_reset (account_id, token_hash, expires_at)
                SELECT id, :hash, :expiry FROM account WHERE id = :id AND email = :email AND banned_at IS NULL FOR SHARE
                ON CONFLICT (account_id) DO UPDATE SET token_hash = :hash, expires_at = :expiry, made_by = NULL""")
                .bind("id", user)
                .bind("email", email)
                .bind("hash", Digests.sha256(token))
                .bind("expiry", time.now().plus(LIFETIME))
                .execute());
        return made == 0 ? Optional.empty() : Optional.of("/reset#" + token);
    }

    /** Does not use the link up, so a chat program's preview of it does no harm. */
    LinkOwner check(PasswordResetForm form) {
        return new LinkOwner(ownerOf(form).username());
    }

    /** Sets the password, and ends every sign-in. A refused password leaves the link good. */
    AccountRepository.Login redeem(PasswordResetForm form) {
        Owner owner = ownerOf(form);
        var check = new FormCheck();
        String password = check.newPassword(form.password(), form.passwordConfirmation());
        check.finish();
        String hash = Passwords.hash(password);
        UUID id = UUID.fromString(owner.user().id());
        jdbi.useTransaction(handle -> {
            // Of two uses at once, the second waits here and then finds the link gone.
            handle.execute("SELECT FROM account WHERE id = ? FOR NO KEY UPDATE", id);
            if (findOwner(handle, form).isEmpty()) {
                throw gone();
            }
            handle.execute("UPDATE account SET password_hash = ? WHERE id = ?", hash, id);
            Revocations.revokeSignIns(handle, id, SignOutReason.PASSWORD_RESET, null, time.now());
        });
        return new AccountRepository.Login(owner.user(), owner.username(), hash, false);
    }

    private Owner ownerOf(PasswordResetForm form) {
        return jdbi.withHandle(handle -> findOwner(handle, form)).orElseThrow(PasswordResets::gone);
    }

    private Optional<Owner> findOwner(Handle handle, PasswordResetForm form) {
        return handle.createQuery("""
                SELECT id, name, avatar, bot, username FROM password_reset JOIN account ON id = account_id
                WHERE token_hash = :hash AND expires_at > :now""")
                .bind("hash", Digests.sha256(requireNonNullElse(form.token(), "")))
                .bind("now", time.now())
                .map((row, context) -> new Owner(UserRows.read(row), row.getString("username")))
                .findOne();
    }

    private static Refusal gone() {
        return new Refusal(
                "link_gone",
                "This link has been used, has expired or is not complete. Ask for a new one.");
    }
}
