package parlor.server.messaging;

import parlor.protocol.ClientMessage;

/** What can be sent to a room. */
public sealed interface RoomCommand {
    /** A client's message, which gets one ack or error unless its connection is dropped. */
    record Request(Caller caller, ClientMessage message) implements RoomCommand {}

    /** A connection that was attached to the room has closed. */
    record Disconnected(ConnectionId connection) implements RoomCommand {}

    /** The room seems to have been idle for too long, and should close if that is so. */
    record Expire() implements RoomCommand {}
}
