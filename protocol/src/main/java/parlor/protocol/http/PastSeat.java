package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;

/**
 * One seat of a finished match. It has neither a user nor a bot if its player's account is gone.
 *
 * @param user whose result this is
 * @param bot the name of the bot that played it, if no person did
 * @param left whether the user had given up, or left the seat, before the end
 * @param place from 1, and shared in a tie; absent for a built-in game that is not rated by place
 */
public record PastSeat(
        int seat,
        @Nullable User user,
        @Nullable String bot,
        int score,
        boolean won,
        boolean left,
        @Nullable Integer place) {}
