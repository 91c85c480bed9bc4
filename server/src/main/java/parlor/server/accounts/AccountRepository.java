package parlor.server.accounts;

import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;
import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.server.net.Identity;
import parlor.server.support.Names;
import parlor.server.support.Text;
import parlor.server.support.UserRows;

import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The SQL for accounts and sign-ins. */
public final class AccountRepository {
    /** A registered user, with what a password is checked against. */
    record Login(User user, String passwordHash) {}

    /** A sign-in that has not lapsed. */
    record SignIn(Identity identity, Instant usedAt) {}

    private static final String UNIQUE_VIOLATION = "23505";

    private final Jdbi jdbi;

    public AccountRepository(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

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
                    INSERT INTO account (id, name, username, username_key, email, email_key,
                                         password_hash, created_at, load_tester, username_look)
                    VALUES (:id, :username, :username, :usernameKey, :email, :emailKey, :hash, :now,
                        :loadTester, :look)
                    ON CONFLICT (id) DO UPDATE
                    SET name = :username, username = :username, username_key = :usernameKey,
                        email = :email, email_key = :emailKey, password_hash = :hash,
                        username_look = :look
                    WHERE account.username IS NULL""")
                            .bind("id", UUID.fromString(id))
                            .bind("username", credentials.username())
                            .bind("usernameKey", Text.nameKey(credentials.username()))
                            .bind("look", Names.look(credentials.username()))
                            .bind("email", credentials.email())
                            .bind("emailKey", Text.caselessKey(credentials.email()))
                            .bind("hash", passwordHash)
                            .bind("loadTester", loadTester)
                            .bind("now", now)
                            .execute())
                    == 1;
        } catch (UnableToExecuteStatementException failure) {
            if (isTaken(failure)) {
                return false;
            }
            throw failure;
        }
    }

    static boolean isTaken(UnableToExecuteStatementException failure) {
        return failure.getCause() instanceof SQLException sql
                && UNIQUE_VIOLATION.equals(sql.getSQLState());
    }

    /** The user with this username or email address. */
    Optional<Login> findLogin(String login) {
        return jdbi.withHandle(handle -> handle.createQuery("""
                SELECT id, name, avatar, password_hash FROM account
                WHERE username_key = :usernameKey OR email_key = :emailKey""")
                .bind("usernameKey", Text.nameKey(login))
                .bind("emailKey", Text.caselessKey(login))
                .map((row, context) ->
                        new Login(UserRows.read(row), row.getString("password_hash")))
                .findFirst());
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

    boolean isBanned(User user) {
        return jdbi.withHandle(handle -> handle.select(
                        "SELECT EXISTS (SELECT FROM account WHERE id = ? AND banned_at IS NOT NULL)",
                        user)
                .mapTo(Boolean.class)
                .one());
    }

    Optional<SignIn> findSignIn(String tokenHash, Instant usedSince) {
        return jdbi.withHandle(handle -> handle.createQuery("""
                SELECT a.id, a.name, a.avatar, a.username IS NULL AS guest, s.used_at
                FROM sign_in s JOIN account a ON a.id = s.account_id
                WHERE s.token_hash = :hash AND s.used_at >= :since AND s.revoked_at IS NULL""")
                .bind("hash", tokenHash)
                .bind("since", usedSince)
                .map((row, context) -> new SignIn(
                        new Identity(tokenHash, UserRows.read(row), row.getBoolean("guest")),
                        row.getTimestamp("used_at").toInstant()))
                .findOne());
    }

    void markUsed(String tokenHash, Instant now) {
        jdbi.useHandle(handle -> handle.createUpdate(
                        "UPDATE sign_in SET used_at = :now WHERE token_hash = :hash")
                .bind("hash", tokenHash)
                .bind("now", now)
                .execute());
    }

    /** Deletes some of the sign-ins last used before then, and gives their ids. */
    List<String> removeSignInsUnusedSince(Instant since, int limit) {
        return jdbi.withHandle(handle ->
                handle.select("""
                DELETE FROM sign_in WHERE used_at < ? AND token_hash = ANY(ARRAY(
                    SELECT token_hash FROM sign_in WHERE used_at < ? LIMIT ?))
                RETURNING token_hash""", since, since, limit).mapTo(String.class).list());
    }

    void removeSignIn(String tokenHash) {
        jdbi.useHandle(handle -> handle.createUpdate("DELETE FROM sign_in WHERE token_hash = :hash")
                .bind("hash", tokenHash)
                .execute());
    }
}
