package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.User;

/**
 * Something said in a room.
 *
 * @param number counts the room's lines from 0
 * @param at milliseconds since the Unix epoch
 */
@JsonTypeName("room.chat")
public record ChatLine(String room, int number, User from, String text, long at)
        implements ServerMessage {}
