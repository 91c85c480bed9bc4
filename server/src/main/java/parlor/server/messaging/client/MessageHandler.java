package parlor.server.messaging.client;

import parlor.protocol.client.ClientMessage;
import parlor.server.errors.Refusal;

/** Takes what clients send over their sockets, on an event loop. */
public interface MessageHandler {
    /** Sees to it that the message is answered, or throws a {@code Refusal} to be the answer. */
    void handle(Caller caller, ClientMessage message);

    /**
     * Answers a message that a limit has stopped: with its ack if it was accepted before, and
     * otherwise with the refusal, which it may throw.
     */
    default void refuse(Caller caller, ClientMessage message, Refusal refusal) {
        throw refusal;
    }

    /** A connection will send nothing more. It may be said twice. */
    default void closed(ConnectionId connection) {}
}
