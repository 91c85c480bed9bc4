package parlor.server.tournaments;

import org.jspecify.annotations.Nullable;

import java.util.Collections;
import java.util.List;
import java.util.UUID;

/**
 * How a table of a round came out.
 *
 * @param points by seat, like {@code places}; both are empty if nothing was played
 * @param places from 1
 * @param match null if no game was finished
 */
public record TableResult(
        List<Integer> points,
        List<Integer> places,
        @Nullable UUID match) {
    public static final TableResult UNPLAYED = new TableResult(List.of(), List.of(), null);

    public boolean counts() {
        return !points.isEmpty();
    }

    /** Nobody wins a table at which all are level. */
    public boolean wonAt(int seat) {
        return counts() && places.get(seat) == 1 && Collections.max(places) > 1;
    }
}
