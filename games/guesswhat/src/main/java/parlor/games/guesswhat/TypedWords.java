package parlor.games.guesswhat;

import static java.util.Objects.requireNonNull;

import parlor.games.api.HasTypedWords.Typed;
import parlor.games.api.HasTypedWords.Use;
import parlor.games.guesswhat.wire.GuessWhatGuess;
import parlor.games.guesswhat.wire.GuessWhatMove;
import parlor.games.guesswhat.wire.GuessWhatRound;
import parlor.games.words.Verdict;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What players type in Guess What, for the word filter and for reports. */
final class TypedWords {
    private TypedWords() {}

    /** No filter may keep someone from giving the right answer. */
    static Use useOf(Turn turn, GuessWhatMove move) {
        if (move instanceof GuessWhatMove.Guess guess) {
            return turn.choices() != null
                            || (turn.phase() == Phase.GUESSING
                                    && Verdict.of(guess.text(), turn.answers()) == Verdict.RIGHT)
                    ? Use.KNOWN
                    : Use.ANSWER;
        }
        return move instanceof GuessWhatMove.Ask ? Use.SPEECH : Use.KNOWN;
    }

    /** Of the round in play it has only what the whole table sees. */
    static List<Typed> shown(GuessWhatState state) {
        var typed = new ArrayList<Typed>();
        for (GuessWhatRound round : state.finished()) {
            if (round.master() != null) {
                typed.add(new Typed(round.master(), round.riddle().question(), false));
                typed.add(new Typed(round.master(), round.riddle().answer(), false));
                for (String other : round.riddle().alsoAccepted()) {
                    typed.add(new Typed(round.master(), other, false));
                }
            }
            // A choice is in the pack's words, and not its chooser's.
            if (round.riddle().choices() == null) {
                Stream.concat(
                                Stream.of(
                                                round.wrongGuesses(),
                                                round.closeGuesses(),
                                                round.lateGuesses())
                                        .flatMap(List::stream),
                                Stream.ofNullable(round.rightGuess()))
                        .map(TypedWords::of)
                        .forEach(typed::add);
            }
        }
        Turn turn = state.turn();
        if (turn.phase() == Phase.GUESSING && turn.master() != Turn.NO_MASTER) {
            typed.add(new Typed(turn.master(), requireNonNull(turn.riddle()).question(), false));
        }
        if (state.options().showGuesses()) {
            turn.misses().wrong().guesses().stream().map(TypedWords::of).forEach(typed::add);
        }
        return typed;
    }

    private static Typed of(GuessWhatGuess guess) {
        return new Typed(guess.seat(), guess.text(), false);
    }
}
