package parlor.protocol.server;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * How a match stands, in terms that are the same for every game.
 *
 * @param waitingFor the seats that have yet to move, in order
 * @param ending once the match is over
 * @param standings once the match is over, by seat
 */
public record Progress(
        List<Integer> waitingFor,
        @Nullable String ending,
        @Nullable List<Placing> standings) {
    /** How one seat did. Seats on one side share a place, which counts from 1. */
    public record Placing(int seat, int side, int place, int score, boolean won) {}
}
