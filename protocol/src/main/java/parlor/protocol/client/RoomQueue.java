package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

/**
 * Has a spectator join the queue for a seat, or leave it.
 *
 * @param user someone else who is in the queue (host only); absent for the sender
 * @param place from 0 for the front (host only); absent to keep a place, or to join at the back
 */
@JsonTypeName("room.queue")
public record RoomQueue(
        String id,
        String room,
        boolean waiting,
        @Nullable String user,
        @Nullable Integer place) implements ClientMessage, RoomAddressed {}
