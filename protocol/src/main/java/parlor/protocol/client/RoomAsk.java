package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

/**
 * A spectator asks the host for a seat in the match under way, or stops asking. The host answers
 * with {@link RoomHandOver} or {@link RoomDecline}.
 */
@JsonTypeName("room.ask")
public record RoomAsk(String id, String room, boolean asking)
        implements ClientMessage, RoomAddressed {}
