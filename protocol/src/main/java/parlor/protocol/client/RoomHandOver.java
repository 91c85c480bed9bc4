package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.ClientMessage;

/** Gives a spectator the seat, hand and score of a bot or an offline player (host only). */
@JsonTypeName("room.handOver")
public record RoomHandOver(String id, String room, int seat, String user)
        implements ClientMessage, RoomAddressed {}
