package parlor.server.accounts;

import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;
import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.http.Account;
import parlor.server.net.Identity;
import parlor.server.support.Text;
import parlor.server.support.UserRows;

import java.util.List;
import java.util.Optional;

/** The SQL that reads and changes one person's own account. */
final class SettingsRepository {
    private final Jdbi jdbi;

    SettingsRepository(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    Optional<Account> find(User me) {
        return jdbi.withHandle(handle -> handle.select(
                        "SELECT id, name, avatar, username, email, created_at FROM account WHERE id = ?",
                        me)
                .map((row, context) -> new Account(
                        UserRows.read(row),
                        row.getString("username") == null,
                        row.getString("username"),
                        row.getString("email"),
                        row.getTimestamp("created_at").getTime()))
                .findOne());
    }

    /** A null leaves that part as it is, and an empty avatar removes it. */
    Optional<User> setAppearance(User me, @Nullable String name, @Nullable String avatar) {
        return jdbi.withHandle(handle -> handle.createQuery("""
                UPDATE account
                SET name = coalesce(:name, name), avatar = nullif(coalesce(:avatar, avatar), '')
                WHERE id = :id RETURNING id, name, avatar""")
                .bind("id", me)
                .bind("name", name)
                .bind("avatar", avatar)
                .map((row, context) -> UserRows.read(row))
                .findOne());
    }

    /** False if another account has that address. */
    boolean setEmail(User me, String email) {
        try {
            jdbi.useHandle(handle -> handle.execute(
                    "UPDATE account SET email = ?, email_key = ? WHERE id = ?",
                    email,
                    Text.caselessKey(email),
                    me));
            return true;
        } catch (UnableToExecuteStatementException failure) {
            if (AccountRepository.isTaken(failure)) {
                return false;
            }
            throw failure;
        }
    }

    Optional<String> passwordHash(User me) {
        return jdbi.withHandle(
                handle -> handle.select("SELECT password_hash FROM account WHERE id = ?", me)
                        .mapTo(String.class)
                        .findOne());
    }

    /**
     * Gives the ids of the sign-ins that it ended; empty if another change of password came first.
     */
    Optional<List<String>> replacePassword(Identity me, String oldHash, String newHash) {
        return jdbi.inTransaction(handle -> {
            int changed = handle.execute(
                    "UPDATE account SET password_hash = ? WHERE id = ? AND password_hash = ?",
                    newHash,
                    me.user(),
                    oldHash);
            if (changed == 0) {
                return Optional.empty();
            }
            return Optional.of(handle.select(
                            "DELETE FROM sign_in WHERE account_id = ? AND token_hash <> ? RETURNING token_hash",
                            me.user(),
                            me.signInId())
                    .mapTo(String.class)
                    .list());
        });
    }
}
