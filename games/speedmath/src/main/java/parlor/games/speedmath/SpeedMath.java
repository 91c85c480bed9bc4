package parlor.games.speedmath;

import static parlor.games.speedmath.SpeedMathRules.GRACE_MILLIS;
import static parlor.games.speedmath.SpeedMathRules.PROBLEMS_AHEAD;

import parlor.games.api.ChecksOptions;
import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.GameSpec;
import parlor.games.api.Input;
import parlor.games.api.KeepsRoundLog;
import parlor.games.api.Options;
import parlor.games.api.Question;
import parlor.games.api.Result;
import parlor.games.api.Sentence;
import parlor.games.api.Standing;
import parlor.games.api.load.HasLoadStrategy;
import parlor.games.api.load.LoadStrategy;
import parlor.games.speedmath.SpeedMathEvent.Finish;
import parlor.games.speedmath.wire.SpeedMathMove;
import parlor.games.speedmath.wire.SpeedMathProblem;
import parlor.games.speedmath.wire.SpeedMathRacer;
import parlor.games.speedmath.wire.SpeedMathRound;
import parlor.games.speedmath.wire.SpeedMathSeatView;
import parlor.games.speedmath.wire.SpeedMathTable;
import parlor.games.speedmath.wire.SpeedMathUnranked;
import parlor.protocol.http.Measure;
import parlor.protocol.http.Preset;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Up to twenty players work through the same problems: what each is asked, and what each sees. */
public final class SpeedMath
        implements KeepsRoundLog<SpeedMathState, SpeedMathMove, SpeedMathEvent>,
                ChecksOptions,
                HasLoadStrategy {
    private static final GameSpec SPEC = GameSpec.of("speedmath", "Speed Math")
            .players(1, 20)
            .moves(SpeedMathMove.class)
            .events(SpeedMathEvent.class)
            .options(SpeedMathSettings.OPTIONS)
            .presets(List.of(
                    new Preset(
                            "Classic",
                            "Two minutes of all four operations. Counts for the leaderboard.",
                            Map.of()),
                    new Preset(
                            "Sprint", "The same problems for 30 seconds.", Map.of("seconds", 30)),
                    new Preset(
                            "Times tables",
                            "A minute of multiplying and dividing, up to 12 × 12.",
                            Map.of(
                                    "seconds",
                                    60,
                                    "addition",
                                    false,
                                    "subtraction",
                                    false,
                                    "factor2Max",
                                    12)),
                    new Preset(
                            "First sums",
                            "A minute of adding and taking away, up to 10 + 10.",
                            Map.of(
                                    "seconds", 60,
                                    "multiplication", false,
                                    "division", false,
                                    "addend1Max", 10,
                                    "addend2Max", 10))))
            .rankedBy(Measure.BEST_SCORE)
            .withoutProgress()
            .build();

    @Override
    public GameSpec spec() {
        return SPEC;
    }

    @Override
    public Optional<Sentence> objection(Options options) {
        return SpeedMathSettings.of(options).objection();
    }

    @Override
    public SpeedMathState initial(Options options) {
        return SpeedMathState.unstarted(SpeedMathSettings.of(options));
    }

    @Override
    public Decision<SpeedMathEvent> decide(
            SpeedMathState state, Input<SpeedMathMove> input, Context context) {
        return SpeedMathRules.decide(state, input, context);
    }

    @Override
    public SpeedMathState apply(SpeedMathState state, SpeedMathEvent event) {
        return state.after(event);
    }

    /**
     * The race is one question, even across a pause, so that a step rises only with an answer and
     * clients can count on the steps to come.
     */
    @Override
    public Optional<Question> question(SpeedMathState state) {
        if (state.isOver()) {
            return Optional.empty();
        }
        RaceClock clock = state.clock();
        return Optional.of(new Question(
                1,
                state.racing().stream().map(Racer::seat).collect(Collectors.toUnmodifiableSet()),
                Duration.ofMillis(clock.countdownMillis()),
                Duration.ofMillis(
                        state.settings().durationMillis() + GRACE_MILLIS - clock.fromMillis())));
    }

    @Override
    public SpeedMathTable table(SpeedMathState state) {
        var racers = new ArrayList<SpeedMathRacer>();
        for (Racer racer : state.racers()) {
            Finish finish = state.isOver() ? state.finishes().get(racers.size()) : null;
            racers.add(new SpeedMathRacer(
                    racer.seat(),
                    racer.score(),
                    racer.gaveUp(),
                    finish == null ? null : finish.place(),
                    finish == null ? null : finish.unranked()));
        }
        return new SpeedMathTable(
                state.settings().durationMillis(),
                GRACE_MILLIS,
                state.clock().resumptions(),
                state.isOver(),
                racers);
    }

    @Override
    public SpeedMathSeatView seat(SpeedMathState state, int seat) {
        Racer racer = state.racer(seat).orElseThrow();
        int ahead = state.isOver() || racer.gaveUp() ? 0 : PROBLEMS_AHEAD;
        List<SpeedMathProblem> problems =
                state.problems().stream().skip(racer.score()).limit(ahead).toList();
        return new SpeedMathSeatView(racer.score(), racer.spentMillis(), problems);
    }

    /** Empty until the end, since the leader's problems lie ahead of everyone else. */
    @Override
    public List<SpeedMathRound> log(SpeedMathState state) {
        int reached = state.isOver() ? Math.min(state.problems().size(), state.topScore() + 1) : 0;
        return IntStream.range(0, reached)
                .mapToObj(index -> new SpeedMathRound(
                        index + 1,
                        state.problems().get(index),
                        state.racers().stream()
                                .filter(racer -> racer.score() > index)
                                .collect(Collectors.toMap(
                                        Racer::seat, racer -> racer.tookMillis().get(index)))))
                .toList();
    }

    @Override
    public Optional<Result> result(SpeedMathState state) {
        if (!state.isOver()) {
            return Optional.empty();
        }
        List<Result.Side> sides = state.finishes().stream()
                .map(finish -> new Result.Side(
                        finish.place(),
                        List.of(new Standing(
                                finish.seat(),
                                state.racer(finish.seat()).orElseThrow().score(),
                                finish.won(),
                                finish.unranked() == null,
                                finish.unranked() == SpeedMathUnranked.UNFINISHED))))
                .toList();
        boolean stopped = state.finishes().stream()
                .allMatch(finish -> finish.unranked() == SpeedMathUnranked.UNFINISHED);
        return Optional.of(
                stopped
                        ? new Result(
                                sides,
                                Sentence.of(
                                        "stopped", "Stopped early, at %d solved", state.topScore()),
                                state.topScore() > 0)
                        : new Result(sides, ending(state), true));
    }

    @Override
    public LoadStrategy loadStrategy() {
        return new SpeedMathLoadStrategy();
    }

    private static Sentence ending(SpeedMathState state) {
        int seconds = state.settings().durationMillis() / 1000;
        int best = state.racers().stream()
                .filter(racer -> !racer.gaveUp())
                .mapToInt(Racer::score)
                .max()
                .orElseThrow();
        return state.racers().size() == 1
                ? Sentence.of("solo", "%d solved in %d seconds", best, seconds)
                : Sentence.of(
                        "race",
                        "A race of %d: the best solved %d in %d seconds",
                        state.racers().size(),
                        best,
                        seconds);
    }
}
