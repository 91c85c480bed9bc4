package parlor.server.history;

import org.jspecify.annotations.Nullable;

import parlor.server.games.GameEvent;

import java.util.List;
import java.util.Map;

/**
 * All that is needed to show a finished match again: fold the events through its game. People
 * appear as user ids only.
 *
 * @param seats who held each seat at the end
 */
public record MatchRecord(Map<String, Object> options, List<Seat> seats, List<GameEvent> events) {
    /** Stored beside each record. Raise it for any change that an older reader would misread. */
    public static final int FORMAT = 1;

    /** A seat's result, and the user id or bot name that held it; neither if it was left empty. */
    public record Seat(
            int seat, @Nullable String user, @Nullable String bot, int score, boolean won) {}
}
