package parlor.server.accounts;

import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;
import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.http.Account;
import parlor.protocol.http.SignOutReason;
import parlor.server.http.Identity;
import parlor.server.storage.Database;
import parlor.server.storage.UserRows;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The SQL that reads and changes one person's own account. */
record SettingsRepository(Jdbi jdbi) {
    Optional<Account> find(User me) {
        return jdbi.withHandle(handle -> handle.select(
                        "SELECT id, name, avatar, bot, username, email, created_at, email_confirmed FROM account WHERE id = ?",
                        me)
                .map((row, context) -> new Account(
                        UserRows.read(row),
                        row.getString("username") == null,
                        row.getString("username"),
                        row.getString("email"),
                        row.getTimestamp("created_at").getTime(),
                        row.getBoolean("email_confirmed") ? true : null))
                .findOne());
    }

    /** A null leaves that part as it is, and an empty avatar removes it. */
    Optional<User> setAppearance(User me, @Nullable String name, @Nullable String avatar) {
        return jdbi.withHandle(handle -> handle.createQuery("""
                UPDATE account
                SET name = coalesce(:name, name), avatar = nullif(coalesce(:avatar, avatar), '')
                WHERE id = :id RETURNING id, name, avatar, bot""")
                .bind("id", me)
                .bind("name", name)
                .bind("avatar", avatar)
                .map((row, context) -> UserRows.read(row))
                .findOne());
    }

    /** False if another account has that address, in any spelling. */
    boolean setEmail(User me, String email) {
        try {
            return jdbi.withHandle(handle -> handle.createUpdate("""
                    UPDATE account SET email = :email, email_key = :form, email_form = :form
                    WHERE id = :me
                      AND NOT EXISTS (SELECT FROM account WHERE email_form = :form AND id <> :me)""")
                            .bind("email", email)
                            .bind("form", EmailAddresses.normalForm(email))
                            .bind("me", me)
                            .execute())
                    == 1;
        } catch (UnableToExecuteStatementException failure) {
            if (Database.isDuplicateKey(failure)) {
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
    Optional<List<String>> replacePassword(
            Identity me, String oldHash, String newHash, Instant now) {
        return jdbi.inTransaction(handle -> {
            int changed = handle.execute(
                    "UPDATE account SET password_hash = ? WHERE id = ? AND password_hash = ?",
                    newHash,
                    me.user(),
                    oldHash);
            if (changed == 0) {
                return Optional.empty();
            }
            return Optional.of(Revocations.revokeSignIns(
                    handle,
                    UUID.fromString(me.user().id()),
                    SignOutReason.PASSWORD_CHANGE,
                    me.signInId(),
                    now));
        });
    }
}
