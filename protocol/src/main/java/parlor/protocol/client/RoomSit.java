package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

/**
 * Moves to a seat. Between matches, a seated player swaps with a bot there, and the host with
 * anyone.
 *
 * @param seat where to sit; absent to stand up and watch
 */
@JsonTypeName("room.sit")
public record RoomSit(String id, String room, @Nullable Integer seat)
        implements ClientMessage, RoomAddressed {}
