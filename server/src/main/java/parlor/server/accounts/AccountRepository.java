package parlor.server.accounts;

import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;
import org.jspecify.annotations.Nullable;

import parlor.protocol.Restriction;
import parlor.protocol.User;
import parlor.protocol.http.EndedSignIn;
import parlor.protocol.http.SignOutReason;
import parlor.server.http.Identity;
import parlor.server.storage.Database;
import parlor.server.storage.Times;
import parlor.server.storage.UserRows;
import parlor.server.text.Names;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** The SQL for accounts and sign-ins. */
public record AccountRepository(Jdbi jdbi) {
    /** A registered user, with what a password is checked against. A bot account has none. */
    record Login(
            User user, String username, @Nullable String passwordHash, boolean emailConfirmed) {}

    /** A sign-in that has not lapsed. */
    record SignIn(Identity identity, Instant usedAt) {}

    /**
     * Each costs a password hash at sign-in. Any others still have their own spelling and username.
     */
    private static final int MAX_ACCOUNTS_PER_LOGIN = 4;

    NameCheck names() {
        return new NameCheck(jdbi);
    }

    void addGuest(User guest, boolean loadTester, Instant now) {
        jdbi.useHandle(handle -> handle.createUpdate(
                        "INSERT INTO account (id, name, created_at, load_tester) VALUES (:id, :name, :now, :loadTester)")
                .bind("loadTester", loadTester)
                .bind("id", guest)
                .bind("name", guest.name())
                .bind("now", now)
                .execute());
    }

    /**
     * Makes an account, or gives credentials to the guest with this id, who stays a load tester or
     * a person as before.
     *
     * @return false if the username or email was taken, or that guest has already registered
     */
    boolean register(
            String id,
            Credentials credentials,
            String passwordHash,
            boolean loadTester,
            Instant now) {
        try {
            return jdbi.withHandle(handle -> handle.createUpdate("""
                    INSERT INTO account (id, name, username, username_key, email, email_key, email_form,
                                         password_hash, created_at, load_tester, username_look)
                    VALUES (:id, :username, :username, :usernameKey, :email, :emailForm, :emailForm,
                        :hash, :now, :loadTester, :look)
                    ON CONFLICT (id) DO UPDATE
                    SET name = :username, username = :username, username_key = :usernameKey,
                        email = :email, email_key = :emailForm, email_form = :emailForm,
                        password_hash = :hash, username_look = :look
                    WHERE account.username IS NULL""")
                            .bind("id", UUID.fromString(id))
                            .bind("username", credentials.username())
                            .bind("usernameKey", Usernames.key(credentials.username()))
                            .bind("look", Names.look(credentials.username()))
                            .bind("email", credentials.email())
                            .bind("emailForm", EmailAddresses.normalForm(credentials.email()))
                            .bind("hash", passwordHash)
                            .bind("loadTester", loadTester)
                            .bind("now", now)
                            .execute())
                    == 1;
        } catch (UnableToExecuteStatementException failure) {
            if (Database.isDuplicateKey(failure)) {
                return false;
            }
            throw failure;
        }
    }

    /**
     * The users with this username or email address, the likeliest first. There are several only if
     * an earlier release let one address register in several spellings.
     */
    List<Login> findLogins(String login) {
        return jdbi.withHandle(handle -> handle.createQuery(
                        "SELECT id, name, avatar, bot, username, password_hash, email_confirmed FROM account WHERE "
                                + LoginKeys.MATCHES + LoginKeys.BEST_FIRST + " LIMIT :limit")
                .bindMethods(LoginKeys.of(login))
                .bind("limit", MAX_ACCOUNTS_PER_LOGIN)
                .map((row, context) -> new Login(
                        UserRows.read(row),
                        row.getString("username"),
                        row.getString("password_hash"),
                        row.getBoolean("email_confirmed")))
                .list());
    }

    /** False for a ban, or a password that has changed since it was checked. */
    boolean addSignIn(String tokenHash, User user, @Nullable String passwordHash, Instant now) {
        return jdbi.withHandle(handle -> handle.createUpdate("""
                INSERT INTO sign_in (token_hash, account_id, created_at, used_at)
                SELECT :hash, id, :now, :now FROM account
                WHERE id = :account AND password_hash IS NOT DISTINCT FROM :password
                  AND banned_at IS NULL FOR SHARE""")
                        .bind("hash", tokenHash)
                        .bind("account", user)
                        .bind("password", passwordHash)
                        .bind("now", now)
                        .execute())
                == 1;
    }

    Optional<Restriction> findBan(User user) {
        return jdbi.withHandle(handle -> handle.select(
                        "SELECT ban_reason, banned_until FROM account WHERE id = ? AND banned_at IS NOT NULL",
                        user)
                .map((row, context) -> readBan(row))
                .findOne());
    }

    private static Restriction readBan(ResultSet row) throws SQLException {
        return new Restriction(row.getString("ban_reason"), Times.millis(row, "banned_until"));
    }

    List<SignIn> findSignIns(Set<String> tokenHashes) {
        return jdbi.withHandle(handle -> handle.createQuery("""
                SELECT a.id, a.name, a.avatar, a.bot, a.username IS NULL AS guest, s.token_hash, s.used_at
                FROM sign_in s JOIN account a ON a.id = s.account_id
                WHERE s.token_hash = ANY (:hashes) AND s.revoked_at IS NULL""")
                .bindArray("hashes", String.class, tokenHashes)
                .map((row, context) -> new SignIn(
                        new Identity(
                                row.getString("token_hash"),
                                UserRows.read(row),
                                row.getBoolean("guest")),
                        row.getTimestamp("used_at").toInstant()))
                .list());
    }

    Set<String> storedAmong(List<String> tokenHashes) {
        return jdbi.withHandle(handle -> handle.createQuery(
                        "SELECT token_hash FROM sign_in WHERE token_hash = ANY(:hashes)")
                .bindArray("hashes", String.class, tokenHashes)
                .mapTo(String.class)
                .set());
    }

    /** Empty unless the sign-in was revoked for a reason that was noted. */
    Optional<EndedSignIn> findEnding(String tokenHash) {
        return jdbi.withHandle(handle -> handle.select("""
                SELECT revoked_at, banned_at, ban_reason, banned_until,
                    CASE WHEN revoked_for = 'BAN' AND banned_at IS NULL
                                        THEN 'LIFTED_BAN' ELSE revoked_for END AS reason
                FROM sign_in JOIN account ON id = account_id
                WHERE token_hash = ? AND revoked_for IS NOT NULL""", tokenHash)
                .map((row, context) -> new EndedSignIn(
                        SignOutReason.valueOf(row.getString("reason")),
                        row.getTimestamp("revoked_at").getTime(),
                        row.getString("reason").equals("BAN") ? readBan(row) : null))
                .findOne());
    }

    /** One that is locked is left for its next use, so that it holds up nobody else's. */
    void markUsed(List<String> tokenHashes, Instant now) {
        jdbi.useHandle(handle -> handle.execute("""
        UPDATE sign_in SET used_at = ? WHERE token_hash = ANY (ARRAY(
            SELECT token_hash FROM sign_in WHERE token_hash = ANY (?) FOR NO KEY UPDATE SKIP LOCKED))""", now, tokenHashes.toArray(String[]::new)));
    }

    /**
     * Deletes some of the sign-ins last used before then, and gives their ids. A bot's token stays,
     * since one socket may have been open with it all along.
     */
    List<String> removeSignInsUnusedSince(Instant since, int limit) {
        return jdbi.withHandle(handle ->
                handle.select("""
                DELETE FROM sign_in WHERE used_at < ? AND token_hash = ANY(ARRAY(
                    SELECT token_hash FROM sign_in
                    WHERE used_at < ? AND (revoked_at IS NOT NULL OR account_id NOT IN (SELECT id FROM account WHERE bot))
                    LIMIT ?))
                RETURNING token_hash""", since, since, limit).mapTo(String.class).list());
    }

    void removeSignIn(String tokenHash) {
        jdbi.useHandle(
                handle -> handle.execute("DELETE FROM sign_in WHERE token_hash = ?", tokenHash));
    }
}
