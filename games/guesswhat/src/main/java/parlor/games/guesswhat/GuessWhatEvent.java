package parlor.games.guesswhat;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

import parlor.games.api.GameEvent;
import parlor.games.api.packs.ShowsPackItem;
import parlor.games.guesswhat.wire.GuessWhatOutcome;

import java.util.List;
import java.util.Map;

/**
 * The stored events of Guess What. Names and components are a storage format: see
 * {@link GameEvent}.
 */
public sealed interface GuessWhatEvent extends GameEvent {
    /** A seat is in the game from now on. Its team is null in a game without teams. */
    @JsonTypeName("playerJoined")
    record PlayerJoined(int seat, @Nullable Integer team) implements GuessWhatEvent {}

    /** The table stops waiting for a seat whose player is offline, or has left it. */
    @JsonTypeName("playerWent")
    record PlayerWent(int seat, boolean left) implements GuessWhatEvent {}

    /** A seat that had gone is played again. */
    @JsonTypeName("playerReturned")
    record PlayerReturned(int seat) implements GuessWhatEvent {}

    /** This seat is to ask. A question that was set but never begun is dropped. */
    @JsonTypeName("masterChosen")
    record MasterChosen(int seat) implements GuessWhatEvent {}

    /** The next round's question and answers, which only the game master knows for now. */
    @JsonTypeName("riddleSet")
    record RiddleSet(String question, String answer, List<String> alsoAccepted)
            implements GuessWhatEvent {}

    /** The riddle just set is this one of a pack's. */
    @JsonTypeName("riddleDrawn")
    record RiddleDrawn(String item) implements GuessWhatEvent, ShowsPackItem {}

    /**
     * Every question of a match with no game master, which needs its pack no more.
     *
     * @param pack its name
     */
    @JsonTypeName("questionsDealt")
    record QuestionsDealt(String pack, List<Dealt> questions) implements GuessWhatEvent {
        /** A question, with its key in the pack and any choices in the order to show them. */
        public record Dealt(
                String item,
                String category,
                String question,
                String answer,
                List<String> alsoAccepted,
                @Nullable List<String> choices) {}
    }

    /** The next of those questions is public. */
    @JsonTypeName("questionAsked")
    record QuestionAsked(String item) implements GuessWhatEvent, ShowsPackItem {}

    /** An answer to a multiple-choice question, which only its seat knows for now. */
    @JsonTypeName("choiceMade")
    record ChoiceMade(int seat, String text) implements GuessWhatEvent {}

    /**
     * A multiple-choice round ends, and its choices are public.
     *
     * @param points by seat, for those who were right
     */
    @JsonTypeName("choicesScored")
    record ChoicesScored(GuessWhatOutcome outcome, Map<Integer, Integer> points)
            implements GuessWhatEvent {}

    /** The host keeps the answer on show for longer. */
    @JsonTypeName("revealHeld")
    record RevealHeld() implements GuessWhatEvent {}

    /** The question is public. */
    @JsonTypeName("roundBegan")
    record RoundBegan() implements GuessWhatEvent {}

    /** A wrong guess, which cost an attempt. */
    @JsonTypeName("guessMissed")
    record GuessMissed(int seat, String text) implements GuessWhatEvent {}

    /** A close guess, which only its guesser and the game master know of until the round ends. */
    @JsonTypeName("guessCameClose")
    record GuessCameClose(int seat, String text, boolean costAttempt) implements GuessWhatEvent {}

    /**
     * The game master gives the points to a guess that had missed. That ends a round in play, and
     * takes the points from any winner of one that has ended.
     */
    @JsonTypeName("guessAccepted")
    record GuessAccepted(int seat, String text, int points) implements GuessWhatEvent {}

    /**
     * The last round has ended, and the game waits for its game master to look over the guesses.
     */
    @JsonTypeName("reviewBegan")
    record ReviewBegan() implements GuessWhatEvent {}

    /** A right guess, which ends the round and makes its answers public. */
    @JsonTypeName("roundWon")
    record RoundWon(int seat, String text, int points) implements GuessWhatEvent {}

    /** The round ends with no winner, and its answers are public. */
    @JsonTypeName("roundLost")
    record RoundLost(GuessWhatOutcome outcome) implements GuessWhatEvent {}

    /** The last event of a match, with the seats that won it. */
    @JsonTypeName("gameEnded")
    record GameEnded(List<Integer> winners) implements GuessWhatEvent {}
}
