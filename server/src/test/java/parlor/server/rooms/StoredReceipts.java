package parlor.server.rooms;

import parlor.protocol.ClientMessage;
import parlor.protocol.User;

/** Lets tests outside this package find a message in a journal. */
public final class StoredReceipts {
    private StoredReceipts() {}

    public static long of(User user, ClientMessage message) {
        return Receipts.of(user.id(), message.id());
    }
}
