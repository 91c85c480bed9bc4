package parlor.server.messaging.client;

/** Sends an encoded message to many of this process's connections. Never blocks. */
public interface LocalBroadcast {
    void sendToAll(byte[] json);

    void sendToUser(String user, byte[] json);
}
