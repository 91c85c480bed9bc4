package parlor.server.history;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Map;

/**
 * What a history list shows of a match. It is stored beside the record, with people as user ids.
 */
public record Outline(Map<String, Object> options, String ending, List<Seat> seats) {
    /**
     * A seat's result, the last person in it or in a rated game the first, and the bot whose result
     * it is, if it is not theirs.
     *
     * @param left whether that user had given up, or left the seat, before the end
     * @param place absent for a game whose table says who won, unless it is rated by place
     */
    public record Seat(
            int seat,
            @Nullable String user,
            @Nullable String bot,
            int score,
            boolean won,
            boolean left,
            @Nullable Integer place) {}
}
