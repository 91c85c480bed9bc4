package parlor.games.guesswhat;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Lists;
import parlor.games.guesswhat.wire.GuessWhatGuess;
import parlor.games.guesswhat.wire.GuessWhatRiddle;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One game master's turn, from being given the role to the end of their round; or one of a pack's
 * questions.
 *
 * @param number from 1, counting turns that were passed on before they began
 * @param master {@link #NO_MASTER} when a pack asks
 * @param riddle null until it is set
 * @param edits how often the riddle has been replaced
 * @param picks the answers so far to a multiple-choice question, oldest first
 */
record Turn(
        int number,
        int master,
        Phase phase,
        @Nullable GuessWhatRiddle riddle,
        int edits,
        Misses misses,
        List<GuessWhatGuess> picks) {
    static final int NO_MASTER = -1;
    static final Turn NONE = new Turn(0, 0, Phase.ASKING, null, 0, Misses.NONE, List.of());

    Turn passedTo(int seat) {
        return new Turn(number + 1, seat, Phase.ASKING, null, 0, Misses.NONE, List.of());
    }

    Turn asking(GuessWhatRiddle set) {
        return new Turn(
                number, master, Phase.READY, set, riddle == null ? 0 : edits + 1, misses, picks);
    }

    Turn begun() {
        return new Turn(number, master, Phase.GUESSING, riddle, edits, misses, picks);
    }

    Turn fromPack(GuessWhatRiddle asked) {
        return passedTo(NO_MASTER).asking(asked).begun();
    }

    Turn picked(GuessWhatGuess pick) {
        return new Turn(number, master, phase, riddle, edits, misses, Lists.append(picks, pick));
    }

    @Nullable
    Integer shownMaster() {
        return master == NO_MASTER ? null : master;
    }

    /** Null unless a multiple-choice question is in play. */
    @Nullable
    List<String> choices() {
        return riddle == null ? null : riddle.choices();
    }

    Optional<String> pickOf(int seat) {
        return picks.stream()
                .filter(pick -> pick.seat() == seat)
                .map(GuessWhatGuess::text)
                .findFirst();
    }

    Turn missed(Miss miss) {
        return new Turn(number, master, phase, riddle, edits, misses.with(miss), picks);
    }

    Turn ended(Phase next) {
        return new Turn(number, master, next, null, 0, Misses.NONE, List.of());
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
