package parlor.server.messaging.room;

import com.fasterxml.jackson.annotation.JsonInclude;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.server.ServerMessage.ErrorReply;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.client.ConnectionId;
import parlor.server.tournaments.TableOrders;
import parlor.server.tournaments.TableReport;

/** What can be sent to a room. */
public sealed interface RoomCommand {
    /**
     * A client's message, which gets one ack or error unless its connection is dropped.
     *
     * @param invitation present if the message accepted an invite to this room
     * @param refusal present if a limit stopped the message; it is the answer unless the room has
     *     accepted the message before
     */
    record Request(
            Caller caller,
            ClientMessage message,
            @Nullable Invitation invitation,
            @Nullable ErrorReply refusal)
            implements RoomCommand {

        public Request(Caller caller, ClientMessage message) {
            this(caller, message, null, null);
        }
    }

    /**
     * An accepted invite's id, and the user id of its sender.
     *
     * @param late whether it waited so long that its sender cannot be counted on to be there
     */
    record Invitation(
            String invite,
            String inviter,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean late) {}

    /** Shows the room to a member's connection that did not ask, as their invite was accepted. */
    record Show(Caller caller) implements RoomCommand {}

    /**
     * A connection that was attached to the room has closed.
     *
     * @param silentMillis how long it had already been dead, if it went without closing
     */
    record Disconnected(ConnectionId connection, long silentMillis) implements RoomCommand {}

    /** Someone who may be in the room has a new name or avatar. */
    record Rename(User user) implements RoomCommand {}

    /** An account is gone: its seat is given up, and its name is shown no more. */
    record Forget(String user) implements RoomCommand {}

    /** A guest has signed in to this account, and brought their seats and games along. */
    record Merge(String guest, User account) implements RoomCommand {}

    /** Someone has been banned, and leaves if they are in the room. */
    record Expel(String user) implements RoomCommand {}

    /**
     * An administrator has closed the room with this id, which a later one with its code does not
     * have.
     */
    record Close(String roomId) implements RoomCommand {}

    /** The room seems to have been idle for too long, and should close if that is so. */
    record Expire() implements RoomCommand {}

    /**
     * A deadline or a reminder of the room's seems to be due, which it sees to once it is loaded.
     */
    record Wake() implements RoomCommand {}

    /** The page behind an attached connection has gone out of sight, or come back. */
    record Hidden(ConnectionId connection, boolean hidden) implements RoomCommand {}

    /** A connection that the room probed has been heard from since. */
    record Heard(Caller caller) implements RoomCommand {}

    /** From a tournament to one of its tables. */
    record Direct(TableOrders orders) implements RoomCommand {}

    /** From a table to its tournament. */
    record Report(TableReport report) implements RoomCommand {}

    /** This user now wants another game, and gives up their seat if they are still waiting. */
    record StopWaiting(String user) implements RoomCommand {}
}
