package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

/**
 * Seats the sender with others who are waiting for a game; the ack has the room's code. Someone who
 * is at such a table already is taken back to it. To stop waiting, leave the room.
 */
@JsonTypeName("quick.join")
public record QuickJoin(String id, String game) implements ClientMessage {}
