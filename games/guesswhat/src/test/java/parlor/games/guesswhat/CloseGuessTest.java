package parlor.games.guesswhat;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.games.api.Input.Change.JOINED;

import org.junit.jupiter.api.Test;

import parlor.games.api.Input;
import parlor.games.guesswhat.wire.GuessWhatGuess;
import parlor.games.guesswhat.wire.GuessWhatMiss;
import parlor.games.guesswhat.wire.GuessWhatMove.Guess;
import parlor.games.guesswhat.wire.GuessWhatRound;

import java.util.List;
import java.util.Map;

/** What a close guess costs, and who is told of it. */
class CloseGuessTest {
    @Test
    void onlyItsGuesserAndTheMasterSeeAnyChange() {
        Quiz quiz = new Quiz(3).asks("Lisbon").guesses(2, "Porto");
        var before = List.of(quiz.table(), quiz.you(2));

        quiz.guesses(1, "Lisbin");

        assertThat(List.of(quiz.table(), quiz.you(2))).isEqualTo(before);
        assertThat(quiz.you(1).closeGuesses()).containsExactly("Lisbin");
        assertThat(quiz.you(1).wrongGuesses()).isEmpty();
        assertThat(quiz.you(0).acceptable())
                .containsExactly(
                        new GuessWhatMiss(2, "Porto", false), new GuessWhatMiss(1, "Lisbin", true));
    }

    @Test
    void threeARoundAreFreeAndLaterOnesCostAnAttemptButStayHidden() {
        Quiz quiz = new Quiz(3, Map.of("attempts", 1))
                .asks("Lisbon")
                .guesses(1, "Lisbin", "Lisben")
                .refuses(1, new Guess("LISBEN!"), "already_guessed")
                .guesses(1, "Lisban");
        assertThat(quiz.you(1).freeCloseGuesses()).isZero();
        assertThat(quiz.you(2).freeCloseGuesses()).isEqualTo(3);

        quiz.guesses(1, "Lisbun").refuses(1, new Guess("Lisbon"), "no_attempts");
        assertThat(quiz.table().wrongGuesses()).isEmpty();

        GuessWhatRound round = quiz.guesses(2, "Porto").table().lastRound();
        assertThat(round.closeGuesses())
                .map(GuessWhatGuess::text)
                .containsExactly("Lisbin", "Lisben", "Lisban", "Lisbun");
        assertThat(round.wrongGuesses()).containsExactly(new GuessWhatGuess(2, "Porto"));
        assertThat(quiz.lapses().asks("Madrid").you(1).freeCloseGuesses()).isEqualTo(3);
    }

    @Test
    void aRightGuessScoresThoughItResemblesAMiss() {
        assertThat(new Quiz(2).asks("Mueller").guesses(1, "Muller", "Müller").scores())
                .containsExactly(0, 10);
    }

    @Test
    void nobodyGetsMoreFreeOnesByChangingSeats() {
        Quiz quiz = new Quiz(2).hears(2, JOINED).asks("Lisbon").guesses(2, "Lisbin");
        assertThat(quiz.mayHandOver(1, 2)).isFalse();
        assertThat(quiz.hears(new Input.TimeUp<>()).mayHandOver(0, 2)).isTrue();
    }
}
