package parlor.games.guesswhat;

import org.jspecify.annotations.Nullable;

import parlor.games.guesswhat.wire.GuessWhatRiddle;

import java.util.List;
import java.util.stream.Stream;

/**
 * One game master's turn, from being given the role to the end of their round.
 *
 * @param number from 1, counting turns that were passed on before they began
 * @param riddle null until it is set
 * @param edits how often the riddle has been replaced
 */
record Turn(
        int number,
        int master,
        Phase phase,
        @Nullable GuessWhatRiddle riddle,
        int edits,
        Misses misses) {
    static final Turn NONE = new Turn(0, 0, Phase.ASKING, null, 0, Misses.NONE);

    Turn passedTo(int seat) {
        return new Turn(number + 1, seat, Phase.ASKING, null, 0, Misses.NONE);
    }

    Turn asking(GuessWhatRiddle set) {
        return new Turn(number, master, Phase.READY, set, riddle == null ? 0 : edits + 1, misses);
    }

    Turn begun() {
        return new Turn(number, master, Phase.GUESSING, riddle, edits, misses);
    }

    Turn missed(Miss miss) {
        return new Turn(number, master, phase, riddle, edits, misses.with(miss));
    }

    Turn ended(Phase next) {
        return new Turn(number, master, next, null, 0, Misses.NONE);
    }

    boolean hasYetToBegin() {
        return phase == Phase.ASKING || phase == Phase.READY;
    }

    /** Whether this seat knows an answer that is still secret. */
    boolean isKnownTo(int seat) {
        return seat == master && riddle != null;
    }

    /** Every right answer; none before the riddle is set. */
    List<String> answers() {
        return riddle == null
                ? List.of()
                : Stream.concat(Stream.of(riddle.answer()), riddle.alsoAccepted().stream())
                        .toList();
    }
}
