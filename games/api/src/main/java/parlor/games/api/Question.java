package parlor.games.api;

import org.jspecify.annotations.Nullable;

import java.time.Duration;
import java.util.Collection;
import java.util.Set;

/**
 * What a match is waiting for: one seat's turn, several seats' secret moves, or only time.
 *
 * @param number is new whenever something new is asked, which restarts the clock and makes moves
 *     aimed at the old question stale. A count of the moves or events so far will do for turns
 * @param seats those that have yet to answer
 * @param reveal how long clients need to show what came before; clocks and bots allow for it
 * @param limit null for no clock. When it passes, bots answer for the seats. If the game has no
 *     bots, or no seat is asked, it hears {@link Input.TimeUp}
 */
public record Question(
        int number,
        Set<Integer> seats,
        Duration reveal,
        @Nullable Duration limit) {
    /** One seat's turn, with no clock. */
    public static Question turn(int number, int seat) {
        return of(number, Set.of(seat));
    }

    /** Moves that these seats make at the same time, with no clock. */
    public static Question of(int number, Collection<Integer> seats) {
        return new Question(number, Set.copyOf(seats), Duration.ZERO, null);
    }

    /** The same, with a clock. */
    public Question within(Duration time) {
        return new Question(number, seats, reveal, time);
    }

    /** The same, once what came before has been on show for this long. */
    public Question after(Duration showing) {
        return new Question(number, seats, showing, limit);
    }
}
