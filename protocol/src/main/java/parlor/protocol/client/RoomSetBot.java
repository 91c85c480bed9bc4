package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.server.BotLevel;

/** Chooses how well the bot in a seat plays, between matches (host only). Bots start as experts. */
@JsonTypeName("room.setBot")
public record RoomSetBot(String id, String room, int seat, BotLevel level)
        implements ClientMessage, RoomAddressed {}
