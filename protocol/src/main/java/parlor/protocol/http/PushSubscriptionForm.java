package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

/**
 * A browser's push subscription, as its {@code toJSON} gives it.
 *
 * @param keys not needed to end one
 */
public record PushSubscriptionForm(
        String endpoint, @Nullable Keys keys) {
    /** Both are in base64url. */
    public record Keys(String p256dh, String auth) {}
}
