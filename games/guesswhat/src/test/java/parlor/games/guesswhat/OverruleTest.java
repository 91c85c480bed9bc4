package parlor.games.guesswhat;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.games.api.Input.Change.AWAY;
import static parlor.games.api.Input.Change.JOINED;
import static parlor.games.api.Input.Change.LEFT;

import org.junit.jupiter.api.Test;

import parlor.games.api.Input;
import parlor.games.guesswhat.wire.GuessWhatGuess;
import parlor.games.guesswhat.wire.GuessWhatMiss;
import parlor.games.guesswhat.wire.GuessWhatMove;
import parlor.games.guesswhat.wire.GuessWhatMove.Accept;
import parlor.games.guesswhat.wire.GuessWhatMove.Ask;
import parlor.games.guesswhat.wire.GuessWhatMove.Begin;
import parlor.games.guesswhat.wire.GuessWhatMove.Finish;
import parlor.games.guesswhat.wire.GuessWhatMove.Guess;
import parlor.games.guesswhat.wire.GuessWhatOutcome;
import parlor.games.guesswhat.wire.GuessWhatPhase;
import parlor.games.guesswhat.wire.GuessWhatRound;

import java.util.List;
import java.util.Map;

/** The game master accepts a guess that the judge did not. */
class OverruleTest {
    @Test
    void acceptingDuringTheRoundEndsItAndTheLogSaysSo() {
        Quiz quiz = new Quiz(3)
                .asks("sofa")
                .guesses(1, "bed")
                .guesses(2, "couch")
                .refuses(2, new Accept(2, "couch"), "not_master")
                .refuses(0, new Accept(1, "couch"), "bad_guess")
                .plays(0, new Accept(2, "couch"));

        assertThat(quiz.scores()).containsExactly(0, 0, 10);
        assertThat(quiz.master()).isEqualTo(1);
        assertThat(quiz.table().lastRound())
                .returns(GuessWhatOutcome.GUESSED, GuessWhatRound::outcome)
                .returns(new GuessWhatGuess(2, "couch"), GuessWhatRound::rightGuess)
                .returns(true, GuessWhatRound::allowed)
                .returns(List.of(new GuessWhatGuess(1, "bed")), GuessWhatRound::wrongGuesses);
    }

    @Test
    void thePointsMoveToTheEarliestAcceptedGuessAndNeverToALaterOne() {
        Quiz quiz = new Quiz(4, Map.of("teams", true))
                .asks("sofa")
                .guesses(1, "settee")
                .guesses(2, "sofas", "divan")
                .guesses(3, "sofa")
                .plays(0, new Accept(2, "sofas"));
        assertThat(quiz.scores()).containsExactly(0, 0, 10, 0);
        assertThat(quiz.table().teamScores()).containsExactly(10, 0);
        assertThat(quiz.you(0).acceptable()).containsExactly(new GuessWhatMiss(1, "settee", false));

        quiz.refuses(0, new Accept(2, "divan"), "bad_guess")
                .refuses(0, new Accept(2, "sofas"), "bad_guess")
                .plays(0, new Accept(1, "settee"));
        assertThat(quiz.scores()).containsExactly(0, 10, 0, 0);
        assertThat(quiz.table().lastRound().lateGuesses())
                .containsExactly(new GuessWhatGuess(3, "sofa"), new GuessWhatGuess(2, "sofas"));
    }

    @Test
    void itIsOpenToWhoeverAskedUntilTheNextRoundBegins() {
        Quiz quiz = new Quiz(3)
                .asks("sofa")
                .guesses(1, "settee", "couch")
                .hears(new Input.TimeUp<>())
                .plays(1, new Ask("Next?", "yes"))
                .refuses(1, new Accept(1, "couch"), "not_master")
                .plays(0, new Accept(1, "couch"));
        assertThat(quiz.scores()).containsExactly(0, 10, 0);
        assertThat(quiz.table().phase()).isEqualTo(GuessWhatPhase.READY);
        assertThat(quiz.you(1).acceptable()).isEmpty();

        quiz.plays(1, new Begin())
                .refuses(0, new Accept(1, "settee"), "not_master")
                .refuses(1, new Accept(1, "settee"), "bad_guess");
    }

    @Test
    void theLastRoundsMasterCanStillChangeWhoWins() {
        Quiz quiz = lastRoundWithMisses()
                .hears(3, JOINED)
                .refuses(3, new Guess("sofa"), "wrong_move")
                .refuses(0, new Ask("More?", "no"), "wrong_move")
                .refuses(2, new Finish(), "not_master")
                .plays(0, new Accept(2, "couch"));
        assertThat(quiz.table().reviewing()).isTrue();
        assertThat(quiz.table().roundNumber()).isEqualTo(1);
        assertThat(quiz.isAsked(0)).isFalse();

        assertThat(quiz.plays(0, new Accept(1, "settee")).table().winners()).containsExactly(1);
    }

    @Test
    void theReviewEndsWithItsClockItsMasterOrTheHost() {
        for (Input<GuessWhatMove> input : List.<Input<GuessWhatMove>>of(
                new Input.TimeUp<>(),
                new Input.Act<>(0, new Finish()),
                new Input.SeatChange<>(0, AWAY),
                new Input.SeatChange<>(0, LEFT),
                new Input.Close<>())) {
            Quiz quiz = lastRoundWithMisses().hears(1, AWAY).hears(input);
            assertThat(quiz.table().winners()).as("%s", input).containsExactly(2);
            assertThat(quiz.you(0).acceptable()).isEmpty();
            quiz.refuses(0, new Accept(1, "settee"), "game_over");
        }
    }

    @Test
    void thereIsNoReviewWithNothingToAcceptOrNobodyToAcceptIt() {
        Map<String, Object> once = Map.of("rounds", 1);
        assertThat(new Quiz(2, once).isWonBy(1).table().phase()).isEqualTo(GuessWhatPhase.OVER);
        Quiz quiz = new Quiz(2, once)
                .asks("sofa")
                .refuses(0, new Finish(), "wrong_move")
                .hears(0, AWAY);
        assertThat(quiz.guesses(1, "couch", "sofa").table().phase()).isEqualTo(GuessWhatPhase.OVER);
    }

    private static Quiz lastRoundWithMisses() {
        return new Quiz(3, Map.of("rounds", 1))
                .asks("sofa")
                .guesses(1, "settee")
                .guesses(2, "couch", "sofa");
    }
}
