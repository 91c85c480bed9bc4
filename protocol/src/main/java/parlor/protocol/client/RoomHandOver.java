package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

/**
 * Gives a spectator the seat, hand and score of a bot or an offline player (host only). In a match
 * that seats latecomers, it may instead go to one of those who has nothing at stake in their own.
 */
@JsonTypeName("room.handOver")
public record RoomHandOver(String id, String room, int seat, String user)
        implements ClientMessage, RoomAddressed {}
