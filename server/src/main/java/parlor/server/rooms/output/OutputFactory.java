package parlor.server.rooms.output;

import parlor.server.messaging.client.ClientSender;
import parlor.server.rooms.journal.Entry;
import parlor.server.rooms.journal.StoredRoom;
import parlor.server.rooms.state.RoomState;
import parlor.server.time.TimeSource;
import parlor.server.time.Uptime;

import java.util.List;

/**
 * Makes the parts through which a room stores and sends.
 *
 * @param baseUrl the start of a link for a caller who has none of their own
 */
public record OutputFactory(ClientSender clients, TimeSource time, Uptime uptime, String baseUrl) {
    public Outbox outbox(StoredRoom room, RoomState state, RoomExecutor executor) {
        return new Outbox(room, state, clients, time, executor);
    }

    public EventRecorder recorder(
            StoredRoom room, RoomState state, List<Entry> past, Outbox outbox) {
        return new EventRecorder(room.id(), state, past, outbox, time, uptime);
    }
}
