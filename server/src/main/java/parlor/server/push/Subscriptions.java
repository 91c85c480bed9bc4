package parlor.server.push;

import com.zerodeplibs.webpush.UserAgentMessageEncryptionKeyInfo;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.http.PushDevice;
import parlor.protocol.http.PushSubscriptionForm;
import parlor.server.errors.Refusal;
import parlor.server.http.Identity;
import parlor.server.time.TimeSource;

import java.util.Base64;
import java.util.List;
import java.util.UUID;

/**
 * Checks and stores the browsers that take pushes. Each goes with its sign-in. Every method blocks.
 */
public record Subscriptions(Jdbi jdbi, PushEndpoints endpoints, TimeSource time) {
    /** A further one takes the place of the oldest. */
    public static final int MOST_DEVICES = 20;

    private static final int AUTH_BYTES = 16;

    /** A ban or a new password ends a sign-in, and leaves its row. */
    private static final String SIGNED_IN =
            " FROM push_subscription p JOIN sign_in s ON s.token_hash = p.sign_in AND s.revoked_at IS NULL ";

    /** A browser that was someone else's stops being theirs, and what waited for it is dropped. */
    public void add(Identity me, PushSubscriptionForm form, String userAgent) {
        if (endpoints.read(form.endpoint()).isEmpty()) {
            throw new Refusal(
                    "bad_endpoint",
                    "That is not the address of a push service that this server sends to.");
        }
        PushSubscriptionForm.Keys keys = requireUsable(form.keys());
        jdbi.useTransaction(transaction -> {
            transaction.execute(
                    "DELETE FROM push_subscription WHERE endpoint = ? AND account_id <> ?",
                    form.endpoint(),
                    me.user());
            transaction.execute(
                    """
                    INSERT INTO push_subscription AS p (endpoint, account_id, sign_in, p256dh, auth, name, created_at)
                    SELECT ?, account_id, token_hash, ?, ?, ?, ? FROM sign_in WHERE token_hash = ? FOR KEY SHARE
                    ON CONFLICT (endpoint) DO UPDATE SET (sign_in, p256dh, auth, name) = (excluded.sign_in, excluded.p256dh, excluded.auth, excluded.name)
                    WHERE p.account_id = excluded.account_id""",
                    form.endpoint(),
                    keys.p256dh(),
                    keys.auth(),
                    DeviceNames.of(userAgent),
                    time.now(),
                    me.signInId());
            transaction.execute("""
                    DELETE FROM push_subscription WHERE id IN (
                        SELECT id FROM push_subscription WHERE account_id = ? ORDER BY endpoint = ? DESC, created_at DESC OFFSET ?)""", me.user(), form.endpoint(), MOST_DEVICES);
        });
    }

    private static PushSubscriptionForm.Keys requireUsable(
            PushSubscriptionForm.@Nullable Keys keys) {
        var unusable = new Refusal(
                "bad_keys",
                "\"keys\" must have p256dh, a point on the P-256 curve, and auth, 16 bytes, both in base64url.");
        try {
            if (keys == null || Base64.getUrlDecoder().decode(keys.auth()).length != AUTH_BYTES) {
                throw unusable;
            }
            UserAgentMessageEncryptionKeyInfo.of(keys.p256dh(), keys.auth());
            return keys;
        } catch (RuntimeException malformed) {
            throw unusable;
        }
    }

    public void remove(User me, String endpoint) {
        if (endpoint.indexOf(0) < 0) {
            jdbi.useHandle(handle -> handle.execute(
                    "DELETE FROM push_subscription WHERE account_id = ? AND endpoint = ?",
                    me,
                    endpoint));
        }
    }

    public void remove(UUID user, UUID id) {
        jdbi.useHandle(handle -> handle.execute(
                "DELETE FROM push_subscription WHERE account_id = ? AND id = ?", user, id));
    }

    /** Oldest first. */
    public List<PushDevice> devices(User user, @Nullable String currentSignIn) {
        return jdbi.withHandle(handle -> handle.select(
                        "SELECT p.*" + SIGNED_IN
                                + "WHERE p.account_id = ? ORDER BY p.created_at, p.id",
                        user)
                .map((row, context) -> new PushDevice(
                        row.getString("id"),
                        row.getString("name"),
                        row.getString("sign_in").equals(currentSignIn),
                        row.getTimestamp("created_at").getTime()))
                .list());
    }

    public static List<Subscription> of(Handle handle, UUID user) {
        return handle.select("SELECT p.*" + SIGNED_IN + "WHERE p.account_id = ?", user)
                .map((row, context) -> new Subscription(
                        row.getObject("id", UUID.class),
                        row.getString("endpoint"),
                        row.getString("p256dh"),
                        row.getString("auth")))
                .list();
    }
}
