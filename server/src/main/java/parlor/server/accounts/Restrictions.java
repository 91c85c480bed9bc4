package parlor.server.accounts;

import org.jdbi.v3.core.Handle;

import parlor.protocol.Restriction;
import parlor.protocol.http.SignOutReason;
import parlor.server.storage.ChangeSignal;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * The SQL that imposes and lifts bans and mutes. Running servers see them through
 * {@link Revocations}.
 */
public record Restrictions(Handle transaction) {
    /** For someone who is banned already, it changes only the reason and the end. */
    public void ban(UUID account, Restriction ban, Instant now) {
        update(
                "banned_at = coalesce(banned_at, :now), ban_reason = :reason, banned_until = :until",
                account,
                ban,
                now);
        Revocations.revokeSignIns(transaction, account, SignOutReason.BAN, null, now);
    }

    /** False if they were not banned. A guest gets their sign-in back, having no other way in. */
    public boolean unban(UUID account) {
        Optional<Boolean> guest =
                transaction.select("""
                UPDATE account SET banned_at = NULL, ban_reason = NULL, banned_until = NULL
                WHERE id = ? AND banned_at IS NOT NULL RETURNING username IS NULL""", account).mapTo(Boolean.class).findOne();
        if (guest.orElse(false)) {
            Revocations.reinstateSignIns(transaction, account);
        }

        return guest.isPresent();
    }

    public void mute(UUID account, Restriction mute, Instant now) {
        update("muted_at = :now, mute_reason = :reason, muted_until = :until", account, mute, now);
        ChangeSignal.send(transaction);
    }

    /** False if they were not muted. */
    public boolean unmute(UUID account) {
        ChangeSignal.send(transaction);
        return transaction.execute(
                        "UPDATE account SET muted_at = NULL, mute_reason = NULL, muted_until = NULL WHERE id = ? AND muted_at IS NOT NULL",
                        account)
                == 1;
    }

    /** A guest must not shed a mute by signing in to an account. */
    public void passMuteOn(UUID guest, UUID account) {
        int passed = transaction
                .createUpdate("""
                UPDATE account a SET (muted_at, mute_reason, muted_until) = (g.muted_at, g.mute_reason, g.muted_until)
                FROM account g WHERE a.id = :account AND g.id = :guest AND g.muted_at IS NOT NULL AND NOT a.admin
                    AND (a.muted_at IS NULL OR a.muted_until < coalesce(g.muted_until, 'infinity'))""")
                .bind("account", account)
                .bind("guest", guest)
                .execute();
        if (passed > 0) {
            ChangeSignal.send(transaction);
        }
    }

    /**
     * Lifts those whose time is up. It looks first, since any change to a ban locks the standings.
     */
    public void liftEnded(Instant now) {
        ended("banned_at IS NOT NULL AND banned_until", now).forEach(this::unban);
        ended("muted_at IS NOT NULL AND muted_until", now).forEach(this::unmute);
    }

    public boolean anyEnded(Instant now) {
        return transaction.select("""
                SELECT EXISTS (SELECT FROM account
                    WHERE banned_at IS NOT NULL AND banned_until <= ? OR muted_at IS NOT NULL AND muted_until <= ?)""", now, now).mapTo(Boolean.class).one();
    }

    private List<UUID> ended(String end, Instant now) {
        return transaction
                .select("SELECT id FROM account WHERE " + end + " <= ?", now)
                .mapTo(UUID.class)
                .list();
    }

    private void update(String columns, UUID account, Restriction restriction, Instant now) {
        transaction
                .createUpdate("UPDATE account SET " + columns + " WHERE id = :account")
                .bind("account", account)
                .bind("now", now)
                .bind("reason", restriction.reason())
                .bindByType(
                        "until",
                        restriction.until() == null
                                ? null
                                : Instant.ofEpochMilli(restriction.until()),
                        Instant.class)
                .execute();
    }
}
