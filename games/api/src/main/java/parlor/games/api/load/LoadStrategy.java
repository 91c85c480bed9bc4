package parlor.games.api.load;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Move;
import parlor.protocol.server.Countdown;

import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/**
 * How simulated players play one game over the wire. It keeps no state, since they all share one.
 */
public interface LoadStrategy {
    /** The little that a simulated player reads of a view. */
    interface View {
        int step();

        /** Whether the seat has a move to make. */
        boolean asked();

        /** The table's {@code phase}; empty if it has none. */
        String phase();

        @Nullable
        Countdown clock();

        /** The seat's legal moves. Like {@link #you}, they can be read only while it is asked. */
        List<Move> legal();

        <T extends Record> T you(Class<T> kind);
    }

    /** Options without which a match might never end. */
    default Map<String, Object> options() {
        return Map.of();
    }

    /** How long after this view the game begins to take moves. */
    default long waitMillis(View view) {
        return 0;
    }

    /** Whether a seat's step can rise between these views without a move of its own. */
    default boolean mayLapse(View before, View after) {
        return true;
    }

    /** Answers a view in which the seat is asked; by default with any legal move. */
    default Move choose(View view, RandomGenerator random) {
        List<Move> legal = view.legal();
        return legal.get(random.nextInt(legal.size()));
    }
}
