package parlor.server.games.speedmath;

import static parlor.server.games.speedmath.SpeedMathRules.GRACE_MILLIS;
import static parlor.server.games.speedmath.SpeedMathRules.PROBLEMS_AHEAD;

import parlor.protocol.Move;
import parlor.protocol.RoundLog;
import parlor.protocol.http.GameInfo;
import parlor.protocol.http.Measure;
import parlor.protocol.http.Preset;
import parlor.protocol.speedmath.SpeedMathProblem;
import parlor.protocol.speedmath.SpeedMathRacer;
import parlor.protocol.speedmath.SpeedMathRound;
import parlor.protocol.speedmath.SpeedMathSeatView;
import parlor.protocol.speedmath.SpeedMathTable;
import parlor.protocol.speedmath.SpeedMathUnranked;
import parlor.protocol.wavelength.GiveUp;
import parlor.server.games.Circumstances;
import parlor.server.games.Decision;
import parlor.server.games.Game;
import parlor.server.games.GameEvent;
import parlor.server.games.Input;
import parlor.server.games.Options;
import parlor.server.games.Question;
import parlor.server.games.Standing;
import parlor.server.games.speedmath.SpeedMathEvent.Finish;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Up to twenty players work through the same problems: what each is asked, and what each sees. */
public final class SpeedMath implements Game<SpeedMathState> {
    private static final GameInfo INFO = new GameInfo(
            "speedmath",
            "Speed Math",
            1,
            20,
            SpeedMathSettings.OPTIONS,
            List.of(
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
                                    "addend2Max", 10))));

    @Override
    public GameInfo info() {
        return INFO;
    }

    @Override
    public List<Class<? extends GameEvent>> eventTypes() {
        return GameEvent.kindsIn(SpeedMathEvent.class);
    }

    @Override
    public Optional<String> objection(Options options) {
        return SpeedMathSettings.of(options).objection();
    }

    @Override
    public SpeedMathState initial(Options options) {
        return SpeedMathState.unstarted(SpeedMathSettings.of(options));
    }

    @Override
    public Decision decide(SpeedMathState state, Input input, Circumstances circumstances) {
        return SpeedMathRules.decide(state, input, circumstances);
    }

    @Override
    public SpeedMathState apply(SpeedMathState state, GameEvent event) {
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
    public SpeedMathSeatView seat(SpeedMathState state, int seat, int step) {
        Racer racer = state.racer(seat).orElseThrow();
        int ahead = state.isOver() || racer.gaveUp() ? 0 : PROBLEMS_AHEAD;
        List<SpeedMathProblem> problems =
                state.problems().stream().skip(racer.score()).limit(ahead).toList();
        return new SpeedMathSeatView(
                seat, step, !problems.isEmpty(), racer.score(), racer.spentMillis(), problems);
    }

    /** Empty until the end, since the leader's problems lie ahead of everyone else. */
    @Override
    public List<RoundLog> log(SpeedMathState state) {
        int reached = state.isOver() ? Math.min(state.problems().size(), state.topScore() + 1) : 0;
        return IntStream.range(0, reached)
                .<RoundLog>mapToObj(index -> new SpeedMathRound(
                        index + 1,
                        state.problems().get(index),
                        state.racers().stream()
                                .filter(racer -> racer.score() > index)
                                .collect(Collectors.toMap(
                                        Racer::seat, racer -> racer.tookMillis().get(index)))))
                .toList();
    }

    @Override
    public Optional<List<Standing>> result(SpeedMathState state) {
        if (!state.isOver()) {
            return Optional.empty();
        }
        return Optional.of(state.finishes().stream()
                .map(finish -> new Standing(
                        finish.seat(),
                        state.racer(finish.seat()).orElseThrow().score(),
                        finish.won(),
                        finish.unranked() == null,
                        finish.unranked() == SpeedMathUnranked.UNFINISHED))
                .toList());
    }

    @Override
    public boolean wasPlayed(SpeedMathState state) {
        return state.topScore() > 0 || !wasStoppedEarly(state);
    }

    private static boolean wasStoppedEarly(SpeedMathState state) {
        return state.finishes().stream()
                .allMatch(finish -> finish.unranked() == SpeedMathUnranked.UNFINISHED);
    }

    @Override
    public String ending(SpeedMathState state) {
        if (wasStoppedEarly(state)) {
            return "Stopped early, at " + state.topScore() + " solved";
        }
        int seconds = state.settings().durationMillis() / 1000;
        int best = state.racers().stream()
                .filter(racer -> !racer.gaveUp())
                .mapToInt(Racer::score)
                .max()
                .orElseThrow();
        return state.racers().size() == 1
                ? "%d solved in %d seconds".formatted(best, seconds)
                : "A race of %d: the best solved %d in %d seconds"
                        .formatted(state.racers().size(), best, seconds);
    }

    @Override
    public Measure measure() {
        return Measure.BEST_SCORE;
    }

    @Override
    public boolean ignoresStep(Move move) {
        return move instanceof GiveUp;
    }
}
