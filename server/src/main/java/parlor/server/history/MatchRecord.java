package parlor.server.history;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;

import org.jspecify.annotations.Nullable;

import parlor.games.api.GameEvent;

import java.util.List;
import java.util.Map;

/**
 * All that is needed to show a finished match again: fold the events through its game. People
 * appear as user ids only.
 *
 * @param seats who held each seat at the end
 * @param arrivals each time a person took a seat, in order
 * @param botMoves for each move that a bot chose, stand-ins included, the index of its first event
 * @param shortHanded where {@code rated} is null, whether a player was offline at the start
 * @param rated null in a record from before this was decided at the start
 */
@JsonIgnoreProperties("removals")
public record MatchRecord(
        Map<String, Object> options,
        List<Seat> seats,
        List<Arrival> arrivals,
        List<Integer> botMoves,
        List<GameEvent> events,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean shortHanded,
        @Nullable Boolean rated) {
    /** Stored beside each record. Raise it for any change that an older reader would misread. */
    public static final int FORMAT = 1;

    Seat seat(int seat) {
        return seats.stream().filter(each -> each.seat() == seat).findFirst().orElseThrow();
    }

    /** The ids of those who took this seat, in order, with repeats. */
    List<String> holders(int seat) {
        return arrivals.stream()
                .filter(arrival -> arrival.seat() == seat)
                .map(Arrival::user)
                .toList();
    }

    /** A user took a seat just before the event with this index. */
    public record Arrival(int event, int seat, String user) {}

    /** A seat's result, and the user id or bot name that held it; neither if it was left empty. */
    public record Seat(
            int seat, @Nullable String user, @Nullable String bot, int score, boolean won) {}

    /** The user who has had this seat; null if it has had several, or none. */
    public static @Nullable String onlyHolder(List<Arrival> arrivals, int seat) {
        List<String> holders = arrivals.stream()
                .filter(arrival -> arrival.seat() == seat)
                .map(Arrival::user)
                .distinct()
                .toList();
        return holders.size() == 1 ? holders.get(0) : null;
    }
}
