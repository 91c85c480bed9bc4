package parlor.games.guesswhat.wire;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.annotation.Nulls;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Move;

import java.util.List;

/** The moves of Guess What. */
public sealed interface GuessWhatMove extends Move {
    /**
     * The game master, or with a pack the host, counts one of the guesses in their view as right.
     */
    @JsonTypeName("accept")
    record Accept(int seat, String text) implements GuessWhatMove {}

    /**
     * The game master sets the next round's question, or replaces it. Nobody else sees it yet.
     *
     * @param alsoAccepted other answers that count as right
     */
    @JsonTypeName("ask")
    record Ask(
            String question,
            String answer,
            @JsonSetter(contentNulls = Nulls.SKIP) @Nullable List<String> alsoAccepted)
            implements GuessWhatMove {
        /** With one right answer. */
        public Ask(String question, String answer) {
            this(question, answer, null);
        }
    }

    /** The game master shows the question and starts the clock. */
    @JsonTypeName("begin")
    record Begin() implements GuessWhatMove {}

    /**
     * The game master sets a typed question from one of the server's packs.
     *
     * @param pack by default the built-in one
     */
    @JsonTypeName("draw")
    record Draw(@Nullable String pack) implements GuessWhatMove {}

    /** The host keeps a pack's answer on show for longer, to look over the guesses. */
    @JsonTypeName("hold")
    record Hold() implements GuessWhatMove {}

    /** The host goes on from a pack's answer at once. */
    @JsonTypeName("next")
    record Next() implements GuessWhatMove {}

    /** The last round's game master accepts no more guesses, which ends the game. */
    @JsonTypeName("finish")
    record Finish() implements GuessWhatMove {}

    /** Answers the round's question. A wrong guess costs an attempt. */
    @JsonTypeName("guess")
    record Guess(String text) implements GuessWhatMove {}
}
