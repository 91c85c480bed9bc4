package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.Reaction;

/** Shows the room a reaction, for a moment. */
@JsonTypeName("room.react")
public record RoomReact(String id, String room, Reaction reaction)
        implements ClientMessage, RoomAddressed {}
