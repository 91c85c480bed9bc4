package parlor.games.speedmath;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.Decision.Refused;
import parlor.games.api.Input;
import parlor.games.api.Options;
import parlor.games.api.Question;
import parlor.games.api.Result;
import parlor.games.api.Standing;
import parlor.games.speedmath.wire.SpeedMathMove;
import parlor.games.speedmath.wire.SpeedMathMove.GiveUp;
import parlor.games.speedmath.wire.SpeedMathMove.Solve;
import parlor.games.speedmath.wire.SpeedMathRacer;
import parlor.games.speedmath.wire.SpeedMathUnranked;
import parlor.games.testkit.Decisions;
import parlor.protocol.Codec;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** The rules of a race: its clock, its times, its places and what is ranked. */
class SpeedMathTest {
    private final SpeedMath game = new SpeedMath();
    private final RandomGenerator random = new SplittableRandom(1);
    private SpeedMathState state;
    private long now = 1_000_000;

    @Test
    void onlyTheRightAnswerScoresAndOnlyBetweenTheStartAndTheGrace() {
        start(Map.of(), 0);
        now += 2_999;
        assertRefused(0, rightAnswer(0, null), "too_early");
        now += 1;
        assertRefused(0, new Solve(-1, null), "wrong_answer");

        solve(0, 1);
        now += 121_000;
        solve(0, 1);
        now += 1;
        assertRefused(0, rightAnswer(0, null), "too_late");
        tell(new Input.TimeUp<>());
        assertThat(game.result(state).map(Result::standings))
                .contains(List.of(new Standing(0, 2, false, true)));
        assertThat(times(0)).containsExactly(0, 120_000);
        assertThat(game.result(state).orElseThrow().ending().english())
                .isEqualTo("2 solved in 120 seconds");
    }

    @Test
    void aBurstKeepsItsOwnTimesButCannotClaimTimeThatHasNotPassed() {
        race(0);
        now += 6_000;
        for (Integer claimed : Arrays.asList(1_200, 800, -5, 9_000, 1)) {
            tell(new Input.Act<>(0, rightAnswer(0, claimed)));
        }
        now += 700;
        solve(0, 1);
        tell(new Input.TimeUp<>());
        assertThat(times(0)).containsExactly(1_200, 800, 0, 4_000, 0, 700);
    }

    @Test
    void tiesShareAPlaceAndWhoeverDropsOutIsLast() {
        race(0, 3, 4, 19);
        now += 10_000;
        solve(0, 2);
        solve(3, 5);
        solve(4, 2);
        solve(19, 1);
        tell(new Input.SeatChange<>(3, Input.Change.LEFT));
        tell(new Input.SeatChange<>(4, Input.Change.AWAY));
        assertRefused(3, new Solve(1, null), "not_racing");
        tell(new Input.TimeUp<>());
        assertThat(game.table(state).racers())
                .map(SpeedMathRacer::place)
                .containsExactly(1, 4, 1, 3);
        assertThat(game.result(state).orElseThrow().standings())
                .containsExactly(
                        new Standing(0, 2, true, true),
                        new Standing(3, 5, false, false, true),
                        new Standing(4, 2, true, true),
                        new Standing(19, 1, false, true));
        assertThat(game.log(state)).hasSize(6);
    }

    @Test
    void nobodyWinsWithoutAPoint() {
        race(0, 1);
        tell(new Input.TimeUp<>());
        assertThat(game.result(state).orElseThrow().standings()).noneMatch(Standing::won);
    }

    @Test
    void theLastToGiveUpEndsTheGame() {
        race(0, 1);
        solve(1, 1);
        tell(new Input.Act<>(0, new GiveUp()));
        assertThat(game.question(state).orElseThrow().seats()).containsExactly(1);
        tell(new Input.Act<>(1, new GiveUp()));
        assertThat(unranked()).containsOnly(SpeedMathUnranked.UNFINISHED);
        assertThat(game.result(state).orElseThrow().ending().english())
                .isEqualTo("Stopped early, at 1 solved");
    }

    @Test
    void aBlipCostsItsTimeAndStaysRanked() {
        race(0);
        now += 10_000;
        pauseFor(5_000);
        assertClock(0, 106_000);
        tell(new Input.TimeUp<>());
        assertThat(unranked()).containsOnlyNulls();
    }

    @Test
    void aBlipInTheCountdownLeavesTheRestOfIt() {
        start(Map.of(), 0);
        pauseFor(1_000);
        assertClock(2_000, 121_000);
    }

    @Test
    void aLongerPauseGivesTheTimeBackUnranked() {
        race(0);
        now += 10_000;
        pauseFor(5_001);
        assertClock(3_000, 111_000);
        tell(new Input.Act<>(0, rightAnswer(0, 12_000)));
        tell(new Input.TimeUp<>());
        assertThat(unranked()).containsExactly(SpeedMathUnranked.INTERRUPTED);
        assertThat(times(0)).as("solved while the clock stood").containsExactly(12_000);
    }

    @Test
    void aCrashResumesFromTheLastAnswer() {
        race(0);
        now += 40_000;
        solve(0, 1);
        now += 600_000;
        tell(new Input.Resume<>());
        assertClock(3_000, 81_000);
        tell(new Input.TimeUp<>());
        assertThat(unranked()).containsExactly(SpeedMathUnranked.INTERRUPTED);
    }

    @ParameterizedTest
    @CsvSource({"118000, 4000", "120200, 90000"})
    void aGameWhoseTimeRanOutEndsRankedOnResuming(int playedMillis, int pausedMillis) {
        race(0);
        now += playedMillis;
        pauseFor(pausedMillis);
        assertThat(game.result(state).map(Result::standings))
                .contains(List.of(new Standing(0, 0, false, true)));
    }

    @Test
    void otherSettingsAreUnranked() {
        start(Map.of("factor1Max", 13), 0);
        tell(new Input.TimeUp<>());
        assertThat(unranked()).containsExactly(SpeedMathUnranked.CUSTOM_SETTINGS);
    }

    @Test
    void aRateBeyondAPersonIsUnrankedEvenIfItStopsEarly() {
        race(0, 1, 2);
        now += 2_000;
        solve(0, 60);
        now += 118_000;
        solve(1, 308);
        solve(2, 309);
        tell(new Input.TimeUp<>());
        assertThat(unranked())
                .containsExactly(SpeedMathUnranked.TOO_FAST, null, SpeedMathUnranked.TOO_FAST);
    }

    @Test
    void theProblemsRunOutAtTheLimitAndViewsStaySmall() {
        race(0);
        solve(0, SpeedMathRules.MOST_PROBLEMS - 10);
        var codec = new Codec();
        assertThat(codec.encode(List.of(game.table(state), game.seat(state, 0))))
                .hasSizeLessThan(1_000);
        solve(0, 10);
        assertThat(game.seat(state, 0).problems()).isEmpty();
        assertRefused(0, new Solve(1, null), "not_racing");
        tell(new Input.TimeUp<>());
        assertThat(game.log(state)).hasSize(SpeedMathRules.MOST_PROBLEMS);
    }

    private void start(Map<String, Object> options, Integer... seats) {
        state = game.initial(Options.of(game.spec(), options));
        tell(new Input.Start<>(List.of(seats)));
    }

    /** A standard game, with its countdown just over. */
    private void race(Integer... seats) {
        start(Map.of(), seats);
        now += 3_000;
    }

    private void pauseFor(int millis) {
        tell(new Input.Pause<>());
        now += millis;
        tell(new Input.Resume<>());
    }

    private Solve rightAnswer(int seat, Integer tookMillis) {
        return new Solve(game.seat(state, seat).problems().get(0).answer(), tookMillis);
    }

    private void solve(int seat, int count) {
        for (int i = 0; i < count; i++) {
            tell(new Input.Act<>(seat, rightAnswer(seat, null)));
        }
    }

    private void tell(Input<SpeedMathMove> input) {
        state = game.applyAll(state, Decisions.eventsOf(decide(input)));
    }

    private Decision<SpeedMathEvent> decide(Input<SpeedMathMove> input) {
        return game.decide(state, input, new Context(now, random));
    }

    private void assertRefused(int seat, SpeedMathMove move, String code) {
        assertThat(((Refused<?>) decide(new Input.Act<>(seat, move))).code()).isEqualTo(code);
    }

    private void assertClock(int countdownMillis, int limitMillis) {
        Question question = game.question(state).orElseThrow();
        assertThat(question.reveal()).hasMillis(countdownMillis);
        assertThat(question.limit()).hasMillis(limitMillis);
    }

    private List<Integer> times(int seat) {
        return game.log(state).stream()
                .map(round -> round.tookMillis().get(seat))
                .filter(Objects::nonNull)
                .toList();
    }

    private List<SpeedMathUnranked> unranked() {
        return game.table(state).racers().stream().map(SpeedMathRacer::unranked).toList();
    }
}
