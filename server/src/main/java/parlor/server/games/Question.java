package parlor.server.games;

import org.jspecify.annotations.Nullable;

import java.time.Duration;
import java.util.Set;

/**
 * What a match is waiting for: one seat's turn, several seats' secret moves, or only time.
 *
 * @param number changes whenever something new is asked, which restarts the clock and makes moves
 *     aimed at the old question stale
 * @param seats those that have yet to answer
 * @param reveal how long clients need to show what came before; clocks and bots allow for it
 * @param limit null for no clock. When it passes, bots answer for the seats if the game has bots,
 *     and otherwise the game hears {@link Input.TimeUp}
 */
public record Question(
        int number,
        Set<Integer> seats,
        Duration reveal,
        @Nullable Duration limit) {}
