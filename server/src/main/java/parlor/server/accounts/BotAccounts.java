package parlor.server.accounts;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

import parlor.protocol.http.SignOutReason;
import parlor.server.errors.Refusal;
import parlor.server.text.Digests;
import parlor.server.text.Names;
import parlor.server.time.TimeSource;

import java.security.SecureRandom;
import java.util.UUID;

/**
 * Makes the accounts that programs play from, and their tokens. Such an account has one token at a
 * time, and no other way in. Like {@link Members} it needs only the database, and blocks.
 */
public record BotAccounts(Jdbi jdbi, TimeSource time) {
    /**
     * Makes one, and gives its token.
     *
     * @throws Refusal for a username that a person could not register either
     */
    public String add(String typed) {
        String username = Usernames.check(typed);
        Accounts.usernameClash(new AccountRepository(jdbi), username).ifPresent(clash -> {
            throw new Refusal("taken", clash);
        });
        UUID id = UUID.randomUUID();
        return jdbi.inTransaction(handle -> {
            int added = handle.createUpdate("""
                    INSERT INTO account (id, name, username, username_key, username_look, created_at, bot)
                    VALUES (:id, :username, :username, :key, :look, :now, true)
                    ON CONFLICT DO NOTHING""")
                    .bind("id", id)
                    .bind("username", username)
                    .bind("key", Usernames.key(username))
                    .bind("look", Names.look(username))
                    .bind("now", time.now())
                    .execute();
            if (added == 0) {
                throw new Refusal("taken", "That username has just been taken.");
            }

            return issueToken(handle, id);
        });
    }

    /**
     * Ends the bot's token, which closes its sockets, and gives a new one. It keeps its seats.
     *
     * @throws Refusal if it is banned, or has just been removed
     */
    public String resetToken(Member bot) {
        return jdbi.inTransaction(handle -> {
            boolean banned = handle.select(
                            "SELECT banned_at IS NOT NULL FROM account WHERE id = ? AND bot FOR NO KEY UPDATE",
                            bot.id())
                    .mapTo(Boolean.class)
                    .findOne()
                    .orElseThrow(() -> new Refusal("user_not_found", "There is no such bot."));
            if (banned) {
                throw new Refusal("banned", "That account is banned. Unban it first.");
            }
            Revocations.revokeSignIns(
                    handle, bot.id(), SignOutReason.TOKEN_RESET, null, time.now());
            return issueToken(handle, bot.id());
        });
    }

    private String issueToken(Handle transaction, UUID bot) {
        String token = Digests.randomToken(new SecureRandom());
        transaction
                .createUpdate(
                        "INSERT INTO sign_in (token_hash, account_id, created_at, used_at) VALUES (:hash, :bot, :now, :now)")
                .bind("hash", Digests.sha256(token))
                .bind("bot", bot)
                .bind("now", time.now())
                .execute();
        return token;
    }
}
