package parlor.server.games.guesswhat;

import org.jspecify.annotations.Nullable;

import parlor.protocol.guesswhat.GuessWhatGuess;
import parlor.protocol.guesswhat.GuessWhatPhase;
import parlor.protocol.guesswhat.GuessWhatRiddle;
import parlor.server.games.Lists;

import java.util.List;
import java.util.stream.Stream;

/**
 * One game master's turn, from being given the role to the end of their round.
 *
 * @param number from 1, counting turns that were passed on before they began
 * @param riddle null until it is set
 * @param edits how often the riddle has been replaced
 * @param misses oldest first
 */
record Turn(
        int number,
        int master,
        GuessWhatPhase phase,
        @Nullable GuessWhatRiddle riddle,
        int edits,
        List<GuessWhatGuess> misses) {
    static final Turn NONE = new Turn(0, 0, GuessWhatPhase.ASKING, null, 0, List.of());

    Turn passedTo(int seat) {
        return new Turn(number + 1, seat, GuessWhatPhase.ASKING, null, 0, List.of());
    }

    Turn asking(GuessWhatRiddle set) {
        return new Turn(
                number, master, GuessWhatPhase.READY, set, riddle == null ? 0 : edits + 1, misses);
    }

    Turn begun() {
        return new Turn(number, master, GuessWhatPhase.GUESSING, riddle, edits, misses);
    }

    Turn missed(GuessWhatGuess guess) {
        return new Turn(number, master, phase, riddle, edits, Lists.append(misses, guess));
    }

    Turn over() {
        return new Turn(number, master, GuessWhatPhase.OVER, null, 0, List.of());
    }

    /** Whether this seat knows an answer that is still secret. */
    boolean isKnownTo(int seat) {
        return seat == master && riddle != null;
    }

    List<String> missesOf(int seat) {
        return misses.stream()
                .filter(guess -> guess.seat() == seat)
                .map(GuessWhatGuess::text)
                .toList();
    }

    /** Every right answer; none before the riddle is set. */
    Stream<String> answers() {
        return riddle == null
                ? Stream.empty()
                : Stream.concat(Stream.of(riddle.answer()), riddle.alsoAccepted().stream());
    }
}
