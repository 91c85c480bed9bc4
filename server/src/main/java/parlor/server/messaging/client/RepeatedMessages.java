package parlor.server.messaging.client;

import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.Attention;
import parlor.protocol.client.ClientMessage.EventJoin;
import parlor.protocol.client.ClientMessage.Ping;
import parlor.protocol.client.ClientMessage.RoomDetach;
import parlor.protocol.client.ClientMessage.RoomHint;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.client.ClientMessage.RoomLog;
import parlor.protocol.client.ClientMessage.TablesWatch;

/** Which messages are recognised when they are sent again. */
public final class RepeatedMessages {
    private RepeatedMessages() {}

    /**
     * False for those that always run, which can therefore be refused without a look at the past.
     */
    public static boolean areRecognised(ClientMessage message) {
        return !(message instanceof Ping
                || message instanceof Attention
                || message instanceof RoomJoin
                || message instanceof EventJoin
                || message instanceof RoomDetach
                || message instanceof RoomLog
                || message instanceof RoomHint
                || message instanceof TablesWatch);
    }
}
