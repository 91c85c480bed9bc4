package parlor.server.messaging.client;

import parlor.protocol.client.ClientMessage;

/** What can be sent to a connection. */
public sealed interface Delivery {
    /**
     * An encoded server message. Many connections may share its bytes, so they never change.
     *
     * @param isAnswer whether it is the ack or error for one of this connection's messages
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Frame(byte[] json, boolean isAnswer) implements Delivery {
        public Frame(byte[] json) {
            this(json, false);
        }
    }

    /** This room must be told when the connection closes, at once if it already has. */
    record Attached(String roomCode) implements Delivery {}

    /** This room no longer needs to be told. */
    record Detached(String roomCode) implements Delivery {}

    /** Whether the connection's user is now seated in a match in this room. */
    record Playing(String roomCode, boolean playing) implements Delivery {}

    /** The user's blocks, for the connection to pass on with each of their messages. */
    record Restrict(Blocks blocks) implements Delivery {}

    /** The outcome of the client's messages is unknown: close, so that it rejoins and resends. */
    record Drop() implements Delivery {}

    /** This room wants to be told as soon as the client is next heard, and the client is pinged. */
    record Probe(String roomCode) implements Delivery {}

    /** A message of this connection went to the wrong place, and is to be handled afresh. */
    record Redo(ClientMessage message) implements Delivery {}
}
