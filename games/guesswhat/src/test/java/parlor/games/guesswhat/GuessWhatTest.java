package parlor.games.guesswhat;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.games.api.Input.Change.AWAY;
import static parlor.games.api.Input.Change.BACK;
import static parlor.games.api.Input.Change.JOINED;
import static parlor.games.api.Input.Change.LEFT;
import static parlor.games.api.Input.Change.SKIPPED;

import org.junit.jupiter.api.Test;

import parlor.games.api.Input;
import parlor.games.api.Standing;
import parlor.games.guesswhat.wire.GuessWhatGuess;
import parlor.games.guesswhat.wire.GuessWhatMove.Ask;
import parlor.games.guesswhat.wire.GuessWhatMove.Begin;
import parlor.games.guesswhat.wire.GuessWhatMove.Guess;
import parlor.games.guesswhat.wire.GuessWhatOutcome;
import parlor.games.guesswhat.wire.GuessWhatPhase;
import parlor.games.guesswhat.wire.GuessWhatPlayer;
import parlor.games.guesswhat.wire.GuessWhatRiddle;
import parlor.games.guesswhat.wire.GuessWhatRound;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The rules of Guess What. */
class GuessWhatTest {
    @Test
    void theMasterSetsAQuestionThenBeginsAndTheOthersGuess() {
        Quiz quiz = new Quiz(3)
                .refuses(1, new Ask("Me?", "no"), "not_master")
                .refuses(0, new Begin(), "wrong_move")
                .plays(0, new Ask("First thought?", "Rome"))
                .plays(0, new Ask("Capital of France?", "Paris"))
                .refuses(1, new Guess("Paris"), "wrong_move")
                .refuses(1, new Begin(), "not_master");
        assertThat(quiz.table().question()).isNull();

        quiz.plays(0, new Begin())
                .refuses(0, new Guess("Paris"), "master_cannot_guess")
                .refuses(0, new Ask("Another?", "no"), "wrong_move")
                .guesses(1, "Rome");
        assertThat(quiz.table().question()).isEqualTo("Capital of France?");
        assertThat(quiz.table().players())
                .map(GuessWhatPlayer::attemptsLeft)
                .containsExactly(0, 2, 3);

        assertThat(quiz.guesses(2, "paris!").table().lastRound())
                .isEqualTo(new GuessWhatRound(
                        1,
                        0,
                        GuessWhatRiddle.typed("Capital of France?", "Paris", List.of()),
                        List.of(new GuessWhatGuess(1, "Rome")),
                        GuessWhatOutcome.GUESSED,
                        new GuessWhatGuess(2, "paris!"),
                        10,
                        List.of(),
                        false,
                        List.of(),
                        null));
        assertThat(quiz.table().players()).map(GuessWhatPlayer::score).containsExactly(0, 0, 10);
        assertThat(quiz.plays(1, new Ask("Next?", "yes")).table().lastRound()).isNotNull();
        assertThat(quiz.plays(1, new Begin()).table().lastRound()).isNull();
    }

    @Test
    void otherAcceptedAnswersCountAndBlankOnesAreDropped() {
        GuessWhatRound round = new Quiz(2)
                .asks("New York", " ", "NYC")
                .guesses(1, "nyc")
                .table()
                .lastRound();
        assertThat(round.outcome()).isEqualTo(GuessWhatOutcome.GUESSED);
        assertThat(round.riddle().alsoAccepted()).containsExactly("NYC");
    }

    @Test
    void textsHaveLimits() {
        new Quiz(2)
                .refuses(0, new Ask("?".repeat(301), "a"), "bad_text")
                .refuses(0, new Ask("Why?", " "), "bad_text")
                .refuses(0, new Ask("Why?", "a", List.of("b".repeat(101))), "bad_text")
                .refuses(0, new Ask("Why?", "a", Collections.nCopies(11, "b")), "too_many_answers")
                .plays(0, new Ask("?".repeat(300), "a".repeat(100), Collections.nCopies(10, "b")));
    }

    @Test
    void onlyANewGuessCostsAnAttemptAndTheLastOneEndsTheRound() {
        Quiz quiz = new Quiz(3, Map.of("attempts", 2))
                .asks("Paris")
                .guesses(1, "Rome")
                .refuses(1, new Guess(" ROME!"), "already_guessed")
                .guesses(1, "Oslo")
                .refuses(1, new Guess("Paris"), "no_attempts")
                .guesses(2, "Rome");
        assertThat(quiz.table().phase()).isEqualTo(GuessWhatPhase.GUESSING);
        assertThat(quiz.guesses(2, "Bern").table().lastRound().outcome())
                .isEqualTo(GuessWhatOutcome.OUT_OF_ATTEMPTS);
    }

    @Test
    void wrongGuessesCanBeKeptBackUntilTheRoundEnds() {
        Quiz quiz = new Quiz(3, Map.of("showGuesses", false)).asks("Paris").guesses(1, "Lyon");
        assertThat(quiz.table().wrongGuesses()).isEmpty();
        assertThat(quiz.hears(new Input.TimeUp<>()).table().lastRound().wrongGuesses())
                .containsExactly(new GuessWhatGuess(1, "Lyon"));
    }

    @Test
    void theRoleGoesToTheConnectedPlayerLongestWithoutIt() {
        Quiz quiz = new Quiz(3);
        assertThat(quiz.drops(1).lapses().master()).isEqualTo(2);
        assertThat(quiz.hears(1, BACK).hears(3, JOINED).lapses().master()).isEqualTo(1);
        assertThat(IntStream.range(0, 5).map(round -> quiz.lapses().master()))
                .containsExactly(3, 0, 2, 1, 3);
    }

    @Test
    void aMasterWhoGoesOrIsSkippedLosesTheRoleAndTheirQuestionIsNotPassedOn() {
        for (Input.Change change : List.of(LEFT, AWAY, SKIPPED)) {
            Quiz quiz = new Quiz(3)
                    .plays(0, new Ask("Well?", "no"))
                    .hears(0, change)
                    .hears(0, change)
                    .hears(0, BACK);
            assertThat(quiz.master()).isEqualTo(1);
            assertThat(quiz.table().roundNumber()).isEqualTo(1);
            quiz.refuses(1, new Begin(), "wrong_move");
        }
    }

    @Test
    void aMasterWhoWasAwayAsksNextButOneWhoWasSkippedWaits() {
        assertThat(new Quiz(3).hears(0, AWAY).hears(0, BACK).lapses().master()).isZero();
        assertThat(new Quiz(3).hears(0, SKIPPED).lapses().master()).isEqualTo(2);
        assertThat(new Quiz(3)
                        .asks("yes")
                        .hears(0, AWAY)
                        .guesses(1, "yes")
                        .hears(0, BACK)
                        .lapses()
                        .master())
                .isEqualTo(2);
    }

    @Test
    void aRoundOutlastsItsMasterWhoStillCannotGuess() {
        Quiz quiz = new Quiz(3)
                .asks("Paris")
                .hears(0, LEFT)
                .hears(0, JOINED)
                .refuses(0, new Guess("Paris"), "master_cannot_guess");
        assertThat(quiz.guesses(2, "Paris").master()).isEqualTo(1);
    }

    @Test
    void aLoneMasterWaitsAndAnEmptyTableGivesTheRoleToWhoeverComes() {
        Quiz quiz = new Quiz(2).asks("Paris").hears(1, AWAY);
        assertThat(quiz.table().lastRound().outcome()).isEqualTo(GuessWhatOutcome.OUT_OF_ATTEMPTS);
        quiz.plays(0, new Ask("Anyone?", "no")).refuses(0, new Begin(), "nobody_to_guess");
        assertThat(quiz.hears(0, LEFT).hears(2, JOINED).master()).isEqualTo(2);
    }

    @Test
    void leavingAndReturningKeepsTheScoreAndGivesNoFreshAttempts() {
        Quiz quiz = new Quiz(3)
                .isWonBy(2)
                .asks("Paris")
                .guesses(2, "Rome")
                .hears(2, LEFT)
                .hears(2, JOINED)
                .hears(3, JOINED);
        assertThat(quiz.table().players())
                .endsWith(
                        new GuessWhatPlayer(2, null, 10, 2, false),
                        new GuessWhatPlayer(3, null, 0, 3, false));
    }

    @Test
    void aLatecomerJoinsTheSmallerTeamOrElseTheOneBehind() {
        Quiz quiz = new Quiz(4, Map.of("teams", true))
                .isWonBy(2)
                .hears(4, JOINED)
                .hears(5, JOINED)
                .hears(1, LEFT)
                .hears(6, JOINED);
        assertThat(quiz.table().players())
                .map(GuessWhatPlayer::team)
                .containsExactly(0, 1, 0, 1, 1, 0, 1);
    }

    @Test
    void theTeamWithMostPointsWinsTogether() {
        Quiz quiz = new Quiz(4, Map.of("teams", true, "rounds", 3))
                .isWonBy(1)
                .isWonBy(2)
                .isWonBy(3);
        assertThat(quiz.table().teamScores()).containsExactly(10, 20);
        assertThat(quiz.result())
                .containsExactly(
                        new Standing(0, 0, false),
                        new Standing(1, 10, true),
                        new Standing(2, 10, false),
                        new Standing(3, 10, true));
        assertThat(quiz.ending()).isEqualTo("20 to 10 after 3 rounds");
    }

    @Test
    void endingMidRoundRevealsTheAnswerAndATieIsShared() {
        Quiz quiz = new Quiz(3).isWonBy(1).isWonBy(2).asks("Paris").hears(new Input.Close<>());
        assertThat(quiz.table().lastRound().outcome()).isEqualTo(GuessWhatOutcome.STOPPED);
        assertThat(quiz.table().winners()).containsExactly(1, 2);
        assertThat(quiz.ending()).isEqualTo("Top score 10 after 3 rounds");
        quiz.refuses(0, new Guess("Paris"), "game_over");
    }

    @Test
    void theGameEndsWhenTheLastPlayerLeaves() {
        Quiz quiz = new Quiz(3).isWonBy(1).hears(0, LEFT).hears(1, LEFT).hears(2, AWAY);
        assertThat(quiz.table().phase()).isNotEqualTo(GuessWhatPhase.OVER);
        assertThat(quiz.hears(2, LEFT).result()).contains(new Standing(1, 10, true));
    }

    @Test
    void editsAndRoundsAreBounded() {
        Quiz quiz = new Quiz(2);
        IntStream.rangeClosed(0, 50).forEach(edit -> quiz.plays(0, new Ask("Well?", "v" + edit)));
        quiz.refuses(0, new Ask("Well?", "more"), "too_many_edits")
                .plays(0, new Begin())
                .guesses(1, "v50");
        IntStream.range(1, 500).forEach(round -> quiz.lapses());
        assertThat(quiz.ending()).isEqualTo("Top score 10 after 500 rounds");
    }

    @Test
    void noHandOverMovesASecretAnswerOrShedsPointsOrMisses() {
        Quiz quiz = new Quiz(2).hears(2, JOINED).hears(3, JOINED);
        assertThat(quiz.mayHandOver(0, 2)).isTrue();
        quiz.plays(0, new Ask("Well?", "Paris"));
        assertThat(quiz.mayHandOver(0, null)).isFalse();
        assertThat(quiz.mayHandOver(1, 0)).isFalse();
        quiz.plays(0, new Begin()).guesses(2, "Rome");
        assertThat(quiz.mayHandOver(0, 3)).isFalse();
        assertThat(quiz.mayHandOver(1, 2)).isFalse();
        assertThat(quiz.mayHandOver(1, 3)).isTrue();
        quiz.guesses(3, "Paris");
        assertThat(quiz.mayHandOver(0, 2)).isTrue();
        assertThat(quiz.mayHandOver(0, 3)).isFalse();
    }

    @Test
    void nobodyWinsWithoutScoring() {
        assertThat(new Quiz(2).hears(new Input.Close<>()).result())
                .hasSize(2)
                .noneMatch(Standing::won);
    }

    @Test
    void onlyTheMasterIsKeptFromSayingAnAnswerAndOnlyWhileItIsSecret() {
        Quiz quiz = new Quiz(2).asks("New York", "NYC");
        assertThat(quiz.maySay(0, "it's new-york")).isFalse();
        assertThat(quiz.maySay(0, "N.Y.C.")).isFalse();
        assertThat(quiz.maySay(0, "Nothing new")).isTrue();
        assertThat(quiz.maySay(1, "New York")).isTrue();
        assertThat(quiz.hears(new Input.TimeUp<>()).maySay(0, "New York")).isTrue();
    }
}
