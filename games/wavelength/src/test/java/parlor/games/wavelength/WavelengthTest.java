package parlor.games.wavelength;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.Decision.Refused;
import parlor.games.api.Input;
import parlor.games.api.Options;
import parlor.games.api.Result;
import parlor.games.api.Standing;
import parlor.games.testkit.Decisions;
import parlor.games.wavelength.WavelengthEvent.WordWritten;
import parlor.games.wavelength.WavelengthEvent.WordsRevealed;
import parlor.games.wavelength.wire.WavelengthEnding;
import parlor.games.wavelength.wire.WavelengthMove;
import parlor.games.wavelength.wire.WavelengthMove.CloseEnough;
import parlor.games.wavelength.wire.WavelengthMove.GiveUp;
import parlor.games.wavelength.wire.WavelengthMove.Word;
import parlor.games.wavelength.wire.WavelengthPhase;
import parlor.games.wavelength.wire.WavelengthResult;
import parlor.games.wavelength.wire.WavelengthRound;
import parlor.games.wavelength.wire.WavelengthVerdict;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** The rules of Wavelength, a round at a time. */
class WavelengthTest {
    private final Wavelength game = new Wavelength();
    private WavelengthState state = game.initial(Options.of(game.spec(), Map.of()));

    @BeforeEach
    void start() {
        hear(new Input.Start<>(List.of(0, 1)));
    }

    @Test
    void theSameWordWinsForBothAndIsShownAsTyped() {
        write("O'Brien", "o’brien ");
        assertThat(game.table(state).result())
                .isEqualTo(new WavelengthResult(
                        WavelengthEnding.WON,
                        List.of(),
                        List.of(new WavelengthRound(
                                1, List.of("O'Brien", "o’brien "), WavelengthVerdict.SAME))));
        assertThat(game.result(state).map(Result::standings))
                .contains(List.of(new Standing(0, 1, true), new Standing(1, 1, true)));
        assertThat(refusal(0, new GiveUp()).code()).isEqualTo("game_over");
    }

    @Test
    void oneNoStartsTheNextRoundAndTwoYesesWin() {
        write("sun", "sand");
        play(1, new CloseEnough(false));
        assertThat(game.table(state).roundNumber()).isEqualTo(2);
        assertThat(game.table(state).lastRound().words()).containsExactly("sun", "sand");

        write("beach", "shore");
        assertThat(game.log(state)).as("during the vote").hasSize(1);
        play(0, new CloseEnough(true));
        play(1, new CloseEnough(true));
        assertThat(game.log(state))
                .containsExactly(
                        new WavelengthRound(1, List.of("sun", "sand"), WavelengthVerdict.NOT_CLOSE),
                        new WavelengthRound(
                                2, List.of("beach", "shore"), WavelengthVerdict.CLOSE_ENOUGH));
        assertThat(game.result(state).orElseThrow().standings()).contains(new Standing(0, 2, true));
    }

    @Test
    void aYesChangesNothingThatOthersSeeAndDoesNotOutliveItsRound() {
        write("sun", "sand");
        var before = List.of(game.table(state), game.seat(state, 1), game.log(state));
        play(0, new CloseEnough(true));
        assertThat(List.of(game.table(state), game.seat(state, 1), game.log(state)))
                .isEqualTo(before);
        assertThat(game.seat(state, 0).vote()).isTrue();

        hear(new Input.TimeUp<>());
        write("beach", "shore");
        play(1, new CloseEnough(true));
        assertThat(game.result(state)).isEmpty();
    }

    @Test
    void anAnswerIsFinalAndMustFitTheQuestion() {
        assertThat(refusal(0, new CloseEnough(true)).code()).isEqualTo("wrong_move");
        play(0, new Word("sun"));
        assertThat(refusal(0, new Word("moon")).code()).isEqualTo("already_answered");
        play(1, new Word("sand"));
        assertThat(refusal(0, new Word("sand")).code()).isEqualTo("wrong_move");
        play(0, new CloseEnough(true));
        assertThat(refusal(0, new CloseEnough(false)).code()).isEqualTo("already_answered");
    }

    @Test
    void textThatCannotBeShownIsRefusedWithTheReason() {
        Map.of(
                        "",
                        "cannot be blank",
                        " \u3000\u200B",
                        "cannot be blank",
                        "a\0",
                        "U+0000",
                        "a\nb",
                        "U+000A",
                        "a\uD83C",
                        "U+D83C",
                        "\u202Eabc",
                        "U+202E",
                        "a".repeat(40) + "🌊",
                        "at most 40 characters, and this has 41")
                .forEach((word, reason) -> {
                    assertThat(refusal(0, new Word(word)).code()).isEqualTo("bad_text");
                    assertThat(refusal(0, new Word(word)).message()).contains(reason);
                });
        play(0, new Word("a".repeat(39) + "🌊"));
        assertThat(game.seat(state, 0).word()).endsWith("🌊");
    }

    @ParameterizedTest
    @CsvSource({"LEFT, LEFT", "SKIPPED, SKIPPED"})
    void losingAPlayerLosesTheGame(Input.Change change, WavelengthEnding ending) {
        hear(new Input.SeatChange<>(1, Input.Change.AWAY));
        assertThat(game.result(state)).as("while merely away").isEmpty();
        hear(new Input.SeatChange<>(1, change));
        hear(new Input.SeatChange<>(0, change));
        assertThat(game.table(state).result())
                .isEqualTo(new WavelengthResult(ending, List.of(1), List.of()));
        assertThat(game.result(state).map(Result::standings))
                .contains(List.of(new Standing(0, 0, false), new Standing(1, 0, false)));
    }

    @Test
    void givingUpDuringAVoteKeepsItsWordsInTheSummary() {
        write("sun", "sand");
        play(0, new CloseEnough(true));
        play(0, new GiveUp());
        var round = new WavelengthRound(1, List.of("sun", "sand"), null);
        assertThat(game.log(state)).containsExactly(round);
        assertThat(game.table(state).result())
                .isEqualTo(
                        new WavelengthResult(WavelengthEnding.GAVE_UP, List.of(0), List.of(round)));
    }

    @Test
    void replayingNeverComparesWordsAgain() {
        List.of(new WordWritten(0, "sun"), new WordWritten(1, "sun"), new WordsRevealed())
                .forEach(event -> state = game.apply(state, event));
        assertThat(game.table(state).phase()).isEqualTo(WavelengthPhase.VOTING);
    }

    private void write(String first, String second) {
        play(0, new Word(first));
        play(1, new Word(second));
    }

    private void play(int seat, WavelengthMove move) {
        hear(new Input.Act<>(seat, move));
    }

    private void hear(Input<WavelengthMove> input) {
        state = game.applyAll(state, Decisions.eventsOf(decide(input)));
    }

    private Refused<?> refusal(int seat, WavelengthMove move) {
        return (Refused<?>) decide(new Input.Act<>(seat, move));
    }

    private Decision<WavelengthEvent> decide(Input<WavelengthMove> input) {
        return game.decide(state, input, new Context(0, new SplittableRandom(0)));
    }
}
