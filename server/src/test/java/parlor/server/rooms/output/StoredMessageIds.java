package parlor.server.rooms.output;

import parlor.protocol.User;
import parlor.protocol.client.ClientMessage;

/** Lets tests outside this package find a message in a journal. */
public final class StoredMessageIds {
    private StoredMessageIds() {}

    public static long of(User user, ClientMessage message) {
        return SeenMessageIds.of(user.id(), message.id());
    }
}
