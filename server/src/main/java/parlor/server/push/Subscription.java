package parlor.server.push;

import java.util.UUID;

/** One browser's address at its push service, and the keys that only it can read with. */
public record Subscription(UUID id, String endpoint, String p256dh, String auth) {
    @Override
    public String toString() {
        return "Subscription " + id;
    }
}
