package parlor.server.games.wavelength;

import static parlor.server.games.wavelength.WavelengthState.SEATS;

import static java.util.Objects.requireNonNull;

import parlor.protocol.Move;
import parlor.protocol.RoundLog;
import parlor.protocol.http.GameInfo;
import parlor.protocol.http.Measure;
import parlor.protocol.http.Preset;
import parlor.protocol.wavelength.GiveUp;
import parlor.protocol.wavelength.WavelengthEnding;
import parlor.protocol.wavelength.WavelengthPhase;
import parlor.protocol.wavelength.WavelengthResult;
import parlor.protocol.wavelength.WavelengthRound;
import parlor.protocol.wavelength.WavelengthSeatView;
import parlor.protocol.wavelength.WavelengthTable;
import parlor.server.games.Circumstances;
import parlor.server.games.Decision;
import parlor.server.games.Game;
import parlor.server.games.GameEvent;
import parlor.server.games.Input;
import parlor.server.games.Options;
import parlor.server.games.Question;
import parlor.server.games.Standing;
import parlor.server.games.wavelength.WavelengthEvent.GameEnded;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Two players win together by writing the same word: what each is asked, and what each sees. */
public final class Wavelength implements Game<WavelengthState> {
    private static final GameInfo INFO = new GameInfo(
            "wavelength",
            "Wavelength",
            SEATS.size(),
            SEATS.size(),
            List.of(),
            List.of(new Preset("Classic", "Write the same word to win together.", Map.of())));

    private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(30);
    private static final Duration WORDS_REVEAL = Duration.ofSeconds(2);
    private static final Duration VERDICT_REVEAL = Duration.ofSeconds(1);

    @Override
    public GameInfo info() {
        return INFO;
    }

    @Override
    public List<Class<? extends GameEvent>> eventTypes() {
        return GameEvent.kindsIn(WavelengthEvent.class);
    }

    @Override
    public WavelengthState initial(Options options) {
        return WavelengthState.UNSTARTED;
    }

    @Override
    public Decision decide(WavelengthState state, Input input, Circumstances circumstances) {
        return WavelengthRules.decide(state, input);
    }

    @Override
    public WavelengthState apply(WavelengthState state, GameEvent event) {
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
    public WavelengthSeatView seat(WavelengthState state, int seat, int step) {
        return new WavelengthSeatView(
                seat,
                step,
                state.awaited().contains(seat),
                state.words().get(seat),
                state.votes().get(seat));
    }

    @Override
    public List<RoundLog> log(WavelengthState state) {
        int unfinished = state.phase() == WavelengthPhase.VOTING ? 1 : 0;
        return List.copyOf(state.revealed().subList(0, state.revealed().size() - unfinished));
    }

    /** Both seats score the number of rounds whose words were revealed. */
    @Override
    public Optional<List<Standing>> result(WavelengthState state) {
        return Optional.ofNullable(state.end())
                .map(end -> SEATS.stream()
                        .map(seat -> new Standing(
                                seat,
                                state.revealed().size(),
                                end.ending() == WavelengthEnding.WON))
                        .toList());
    }

    @Override
    public int side(WavelengthState state, int seat) {
        return 0;
    }

    @Override
    public String ending(WavelengthState state) {
        String how = switch (requireNonNull(state.end()).ending()) {
            case WON -> "Won";
            case TIME_UP -> "Out of time";
            case GAVE_UP -> "Given up";
            case LEFT, SKIPPED -> "Abandoned";
        };
        WavelengthRound last = state.lastRevealed();
        return how + " in round " + state.roundNumber()
                + (last == null ? "" : ", after “" + String.join("” and “", last.words()) + "”");
    }

    @Override
    public Measure measure() {
        return Measure.WINS;
    }

    @Override
    public boolean ignoresStep(Move move) {
        return move instanceof GiveUp;
    }
}
