package parlor.games.wavelength;

import static parlor.games.wavelength.WavelengthState.SEATS;

import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.GameSpec;
import parlor.games.api.HasTypedWords;
import parlor.games.api.Input;
import parlor.games.api.KeepsRoundLog;
import parlor.games.api.Options;
import parlor.games.api.Question;
import parlor.games.api.Result;
import parlor.games.api.Sentence;
import parlor.games.api.Standing;
import parlor.games.api.load.HasLoadStrategy;
import parlor.games.api.load.LoadStrategy;
import parlor.games.wavelength.WavelengthEvent.GameEnded;
import parlor.games.wavelength.wire.WavelengthEnding;
import parlor.games.wavelength.wire.WavelengthMove;
import parlor.games.wavelength.wire.WavelengthPhase;
import parlor.games.wavelength.wire.WavelengthResult;
import parlor.games.wavelength.wire.WavelengthRound;
import parlor.games.wavelength.wire.WavelengthSeatView;
import parlor.games.wavelength.wire.WavelengthTable;
import parlor.protocol.http.Measure;
import parlor.protocol.http.Preset;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Two players win together by writing the same word: what each is asked, and what each sees. */
public final class Wavelength
        implements KeepsRoundLog<WavelengthState, WavelengthMove, WavelengthEvent>,
                HasTypedWords<WavelengthState, WavelengthMove, WavelengthEvent>,
                HasLoadStrategy {
    private static final GameSpec SPEC = GameSpec.of("wavelength", "Wavelength")
            .players(SEATS.size(), SEATS.size())
            .moves(WavelengthMove.class)
            .events(WavelengthEvent.class)
            .presets(List.of(
                    new Preset("Classic", "Write the same word to win together.", Map.of())))
            .rankedBy(Measure.WINS)
            .playsDaily()
            .withoutProgress()
            .build();

    private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(30);
    private static final Duration WORDS_REVEAL = Duration.ofSeconds(2);
    private static final Duration VERDICT_REVEAL = Duration.ofSeconds(1);

    @Override
    public GameSpec spec() {
        return SPEC;
    }

    @Override
    public WavelengthState initial(Options options) {
        return WavelengthState.UNSTARTED;
    }

    @Override
    public Decision<WavelengthEvent> decide(
            WavelengthState state, Input<WavelengthMove> input, Context context) {
        return WavelengthRules.decide(state, input);
    }

    @Override
    public WavelengthState apply(WavelengthState state, WavelengthEvent event) {
        return state.after(event);
    }

    @Override
    public Optional<Question> question(WavelengthState state) {
        // One more with each round begun and each pair of words revealed.
        int number = state.roundNumber() + state.revealed().size();
        Set<Integer> seats = Set.copyOf(state.awaited());
        return switch (state.phase()) {
            case WRITING ->
                Optional.of(
                        state.roundNumber() == 1
                                ? new Question(number, seats, Duration.ZERO, null)
                                : new Question(number, seats, VERDICT_REVEAL, TIME_TO_ANSWER));
            case VOTING -> Optional.of(new Question(number, seats, WORDS_REVEAL, TIME_TO_ANSWER));
            case OVER -> Optional.empty();
        };
    }

    /** Does not say who has voted: a no ends the vote, so that would give a yes away. */
    @Override
    public WavelengthTable table(WavelengthState state) {
        GameEnded end = state.end();
        return new WavelengthTable(
                state.phase(),
                state.roundNumber(),
                SEATS.stream().map(state.words()::containsKey).toList(),
                state.lastRevealed(),
                WavelengthRules.MAX_WORD_LENGTH,
                end == null
                        ? null
                        : new WavelengthResult(end.ending(), end.endedBy(), state.revealed()));
    }

    @Override
    public WavelengthSeatView seat(WavelengthState state, int seat) {
        return new WavelengthSeatView(state.words().get(seat), state.votes().get(seat));
    }

    @Override
    public List<WavelengthRound> log(WavelengthState state) {
        int unfinished = state.phase() == WavelengthPhase.VOTING ? 1 : 0;
        return List.copyOf(state.revealed().subList(0, state.revealed().size() - unfinished));
    }

    /** Both seats are one side, and score the number of rounds whose words were revealed. */
    @Override
    public Optional<Result> result(WavelengthState state) {
        return Optional.ofNullable(state.end())
                .map(end -> Result.bySide(
                                SEATS.stream()
                                        .map(seat -> new Standing(
                                                seat,
                                                state.revealed().size(),
                                                end.ending() == WavelengthEnding.WON))
                                        .toList(),
                                seat -> 0,
                                ending(state, end.ending()))
                        .countingIf(!log(state).isEmpty()));
    }

    @Override
    public LoadStrategy loadStrategy() {
        return new WavelengthLoadStrategy();
    }

    @Override
    public Use useOf(WavelengthState state, WavelengthMove move) {
        return Use.ANSWER;
    }

    @Override
    public List<Typed> typed(WavelengthState state) {
        return state.revealed().stream()
                .flatMap(round ->
                        SEATS.stream().map(seat -> new Typed(seat, round.words().get(seat), false)))
                .toList();
    }

    private static Sentence ending(WavelengthState state, WavelengthEnding ending) {
        String key = ending.name().toLowerCase(Locale.ROOT);
        String how = switch (ending) {
            case WON -> "Won";
            case TIME_UP -> "Out of time";
            case GAVE_UP -> "Given up";
            case LEFT, SKIPPED -> "Abandoned";
        };
        WavelengthRound last = state.lastRevealed();
        return last == null
                ? Sentence.of(key, how + " in round %d", state.roundNumber())
                : Sentence.of(
                        key + "_after_words",
                        how + " in round %d, after “%s” and “%s”",
                        state.roundNumber(),
                        last.words().get(0).strip(),
                        last.words().get(1).strip());
    }
}
