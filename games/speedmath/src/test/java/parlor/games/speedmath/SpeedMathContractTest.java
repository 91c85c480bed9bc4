package parlor.games.speedmath;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import parlor.games.api.GameEvent;
import parlor.games.api.Options;
import parlor.games.api.Standing;
import parlor.games.api.bots.Knowledge;
import parlor.games.speedmath.SpeedMathEvent.ProblemDrawn;
import parlor.games.speedmath.SpeedMathEvent.RaceBegan;
import parlor.games.speedmath.SpeedMathEvent.RaceEnded;
import parlor.games.speedmath.SpeedMathEvent.Solved;
import parlor.games.speedmath.wire.SpeedMathMove.GiveUp;
import parlor.games.speedmath.wire.SpeedMathMove.Solve;
import parlor.games.speedmath.wire.SpeedMathRound;
import parlor.games.speedmath.wire.SpeedMathSeatView;
import parlor.games.testkit.GameContract;
import parlor.games.testkit.StoredMatch;
import parlor.protocol.Move;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Random play, and problems drawn afresh wherever a viewer may not see them, for Speed Math. */
class SpeedMathContractTest extends GameContract<SpeedMathState> {
    private static final List<Move> IMAGINABLE = Stream.<Move>concat(
                    IntStream.range(-1, 200).mapToObj(answer -> new Solve(answer, null)),
                    Stream.of(new GiveUp()))
            .toList();

    @Override
    protected SpeedMath game() {
        return new SpeedMath();
    }

    @Override
    protected List<String> storedMatches() {
        return List.of("/matches/speedmath.json");
    }

    @Test
    void aStoredSpeedMathRaceReplaysToItsTimes() {
        var game = new SpeedMath();
        SpeedMathState state = StoredMatch.load(game, "/matches/speedmath.json").replay(game);
        assertThat(game.log(state))
                .map(SpeedMathRound::tookMillis)
                .containsExactly(Map.of(0, 1500, 2, 2100), Map.of(0, 900), Map.of());
        assertThat(game.result(state).orElseThrow().standings())
                .containsExactly(
                        new Standing(0, 2, true, false), new Standing(2, 1, false, false, true));
    }

    @Override
    protected List<Move> offered(Knowledge knowledge) {
        var you = (SpeedMathSeatView) knowledge.you();
        return knowledge.asked()
                ? Stream.<Move>of(new Solve(you.problems().get(0).answer(), null), new GiveUp())
                        .filter(IMAGINABLE::contains)
                        .toList()
                : List.of();
    }

    @Override
    protected List<Move> imaginable() {
        return IMAGINABLE;
    }

    @Override
    protected Move plausible(Knowledge knowledge, Move botsChoice, RandomGenerator random) {
        int answer = ((SpeedMathSeatView) knowledge.you()).problems().get(0).answer();
        return random.nextInt(20) == 0
                ? new GiveUp()
                : new Solve(answer, random.nextInt(-100, 500));
    }

    @Override
    protected boolean asksAgain() {
        return true;
    }

    @Override
    protected boolean beginsRound(GameEvent event) {
        return event instanceof RaceBegan;
    }

    @Override
    protected List<GameEvent> disguiseRound(
            List<GameEvent> round, int viewer, Options options, RandomGenerator random) {
        Map<Integer, Long> scores = round.stream()
                .filter(Solved.class::isInstance)
                .collect(Collectors.groupingBy(
                        event -> ((Solved) event).seat(), Collectors.counting()));
        long known = viewer == SPECTATOR
                ? 0
                : scores.getOrDefault(viewer, 0L) + SpeedMathRules.PROBLEMS_AHEAD;
        if (round.stream().anyMatch(RaceEnded.class::isInstance)) {
            known = 1 + scores.values().stream().max(Long::compare).orElse(0L);
        }
        var disguised = new ArrayList<GameEvent>();
        for (GameEvent event : round) {
            boolean secret = event instanceof ProblemDrawn && known-- <= 0;
            disguised.add(secret ? SpeedMathSettings.of(options).draw(random) : event);
        }
        return disguised;
    }
}
