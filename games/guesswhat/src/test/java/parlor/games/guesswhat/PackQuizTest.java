package parlor.games.guesswhat;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.Input;
import parlor.games.api.Options;
import parlor.games.api.Standing;
import parlor.games.guesswhat.wire.GuessWhatMove.Accept;
import parlor.games.guesswhat.wire.GuessWhatMove.Begin;
import parlor.games.guesswhat.wire.GuessWhatMove.Draw;
import parlor.games.guesswhat.wire.GuessWhatMove.Guess;
import parlor.games.guesswhat.wire.GuessWhatMove.Hold;
import parlor.games.guesswhat.wire.GuessWhatMove.Next;
import parlor.games.guesswhat.wire.GuessWhatPhase;
import parlor.games.testkit.SamplePacks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Guess What with a pack's questions. */
class PackQuizTest {
    private static Quiz quiz(int players, String category) {
        return new Quiz(players, Map.of("pack", "builtin", "categories", category, "rounds", 5));
    }

    @Test
    void choicesStayHiddenUntilAllAreInAndScoreFromTenDownToFive() {
        Quiz quiz = quiz(5, "choices");
        String answer = quiz.answer();
        assertThat(quiz.table().master()).isNull();
        assertThat(quiz.table().choices())
                .containsExactlyInAnyOrder(answer, "Red", "Green", "Blue");

        quiz.refuses(3, new Guess("Purple"), "bad_guess").guesses(3, answer).guesses(1, "red");
        quiz.guesses(0, answer).guesses(4, answer).refuses(1, new Guess(answer), "no_attempts");
        assertThat(quiz.scores()).containsOnly(0);
        assertThat(quiz.table().wrongGuesses()).isEmpty();
        assertThat(quiz.you(1).choice()).isEqualTo("Red");

        quiz.guesses(2, answer);
        assertThat(quiz.table().phase()).isEqualTo(GuessWhatPhase.REVEALING);
        assertThat(quiz.scores()).containsExactly(8, 0, 5, 10, 7);
        assertThat(quiz.question().limit()).hasSeconds(8);
        assertThat(quiz.hostsView().orElseThrow().acceptable()).isEmpty();
    }

    @Test
    void onePlayerGetsTenQuestionsByDefaultEachOnceAndIsNotRanked() {
        var quiz = new Quiz(1, Map.of("pack", "builtin"));
        var asked = new ArrayList<String>();
        while (quiz.table().phase() != GuessWhatPhase.OVER) {
            asked.add(quiz.table().question());
            quiz.guesses(0, quiz.answer()).hears(new Input.TimeUp<>());
        }
        assertThat(asked).hasSize(10).doesNotHaveDuplicates();
        assertThat(quiz.result()).containsExactly(new Standing(0, 100, true, false));
    }

    @Test
    void aSmallPackMakesAShorterGame() {
        var quiz = new Quiz(
                2, Map.of("pack", "builtin", "categories", List.of("Typed"), "rounds", 50));
        assertThat(quiz.table().rounds()).isEqualTo(12);
    }

    @Test
    void theRightChoiceIsInEveryPositionAlike() {
        var options = GuessWhatOptions.of(Options.of(
                new GuessWhat().spec(), Map.of("pack", "builtin", "categories", "Choices")));
        var context = new Context(0, new SplittableRandom(1)).withPacks(SamplePacks.BUILT_IN);
        var times = new int[4];
        for (int deal = 0; deal < 400; deal++) {
            PackRules.deal(options, context)
                    .questions()
                    .forEach(dealt -> times[dealt.choices().indexOf(dealt.answer())]++);
        }
        assertThat(IntStream.of(times)).allMatch(count -> Math.abs(count - 1000) < 100);
    }

    @Test
    void theHostCanAcceptATypedGuessOnlyOnceTheAnswerIsOnShowEvenAfterTheLastQuestion() {
        Quiz quiz = quiz(2, "Typed");
        for (int round = 1; round < 5; round++) {
            quiz.hears(new Input.TimeUp<>()).hostPlays(new Next());
        }
        quiz.guesses(1, "near enough");
        assertThat(quiz.hostsView()).isEmpty();
        assertThat(quiz.hostsDecision(new Accept(1, "near enough")))
                .isInstanceOf(Decision.Refused.class);

        quiz.guesses(0, quiz.answer()).hostPlays(new Hold());
        assertThat(quiz.question().limit()).hasSeconds(30);
        assertThat(quiz.hostsDecision(new Hold())).isInstanceOf(Decision.Refused.class);
        quiz.hostPlays(new Accept(1, "near enough")).hears(new Input.TimeUp<>());
        assertThat(quiz.result()).map(Standing::score).containsExactly(0, 10);
    }

    @Test
    void aRoundWaitsForNobodyWhoIsAwayAndALatecomerPlaysAtOnce() {
        Quiz quiz = quiz(2, "Choices");
        quiz.guesses(0, "Red").hears(2, Input.Change.JOINED).guesses(2, quiz.answer());
        assertThat(quiz.mayHandOver(0, null)).isFalse();
        assertThat(quiz.hears(1, Input.Change.AWAY).scores()).containsExactly(0, 0, 10);
    }

    @Test
    void theNumberOfQuestionsAndTheCategoriesAreChecked() {
        var game = new GuessWhat();
        assertThat(Stream.of(
                        Map.of("rounds", 4),
                        Map.of("rounds", 51),
                        Map.of("categories", "Typed|Sport")))
                .map(given -> {
                    var options = new HashMap<String, Object>(given);
                    options.put("pack", "builtin");
                    return game.objection(Options.of(game.spec(), options), SamplePacks.QUESTIONS)
                            .orElseThrow()
                            .english();
                })
                .containsExactly(
                        "A game from a pack has 5 to 50 rounds, not 4.",
                        "A game from a pack has 5 to 50 rounds, not 51.",
                        "The pack “Plain” has no category “Sport”.");
    }

    @Test
    void aGameMasterCanDrawATypedQuestion() {
        var quiz = new Quiz(2)
                .refuses(1, new Draw(null), "not_master")
                .refuses(0, new Draw("nowhere"), "bad_pack");
        quiz.plays(0, new Draw(null));
        assertThat(quiz.table().question()).isNull();
        assertThat(quiz.you(0).riddle().question()).matches("Question \\d*[02468]");

        quiz.plays(0, new Begin()).guesses(1, quiz.answer());
        assertThat(quiz.scores()).containsExactly(0, 10);
    }
}
