package parlor.protocol.server;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;

/**
 * One seat, which is free when it has neither a user nor a bot.
 *
 * @param bot the name of the bot whose seat this is
 * @param online whether the user has the room open
 * @param standIn whether a bot is playing for the user until they return
 * @param idle present while the table is waiting on the user with no clock running
 * @param playedBy who last held the seat in the current or just finished match, even if they left
 * @param botLevel of the seat's own bot, in a game with several; a stand-in is always the strongest
 * @param playedByBot the bot whose seat this is in the match, or was when the match ended
 */
public record SeatInfo(
        int seat,
        @Nullable User user,
        @Nullable String bot,
        boolean online,
        boolean standIn,
        @Nullable Idleness idle,
        @Nullable User playedBy,
        @Nullable BotLevel botLevel,
        @Nullable String playedByBot) {}
