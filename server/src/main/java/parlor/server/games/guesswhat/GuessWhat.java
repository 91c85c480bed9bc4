package parlor.server.games.guesswhat;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.protocol.RoundLog;
import parlor.protocol.guesswhat.GuessWhatGuess;
import parlor.protocol.guesswhat.GuessWhatOutcome;
import parlor.protocol.guesswhat.GuessWhatPlayer;
import parlor.protocol.guesswhat.GuessWhatSeatView;
import parlor.protocol.guesswhat.GuessWhatTable;
import parlor.protocol.http.GameInfo;
import parlor.protocol.http.Measure;
import parlor.server.games.Circumstances;
import parlor.server.games.Decision;
import parlor.server.games.Game;
import parlor.server.games.GameEvent;
import parlor.server.games.Input;
import parlor.server.games.Options;
import parlor.server.games.Question;
import parlor.server.games.Standing;

import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Players take turns to ask a question that the others race to answer: what each is asked, and
 * sees.
 */
public final class GuessWhat implements Game<GuessWhatState> {
    private static final GameInfo INFO = new GameInfo(
            "guesswhat", "Guess What", 2, 20, GuessWhatOptions.ALL, GuessWhatOptions.PRESETS);

    /** Keeps a view small, however many have guessed. The round's log has them all. */
    private static final int MISSES_SHOWN = 12;

    /** How long the last round's game master has to accept a guess. */
    private static final Duration TIME_TO_REVIEW = Duration.ofSeconds(15);

    @Override
    public GameInfo info() {
        return INFO;
    }

    @Override
    public List<Class<? extends GameEvent>> eventTypes() {
        return GameEvent.kindsIn(GuessWhatEvent.class);
    }

    @Override
    public GuessWhatState initial(Options options) {
        return GuessWhatState.unstarted(GuessWhatOptions.of(options));
    }

    @Override
    public Decision decide(GuessWhatState state, Input input, Circumstances circumstances) {
        return GuessWhatRules.decide(state, input, circumstances.connected());
    }

    @Override
    public GuessWhatState apply(GuessWhatState state, GameEvent event) {
        return state.after(event);
    }

    /**
     * A turn asks three things: to set a riddle, to begin, and to guess. The last may add a review.
     */
    @Override
    public Optional<Question> question(GuessWhatState state) {
        int first = 3 * state.turn().number();
        Set<Integer> seats = state.lineup().all().stream()
                .filter(state::isAsked)
                .map(Contestant::seat)
                .collect(Collectors.toUnmodifiableSet());
        return switch (state.phase()) {
            case ASKING -> Optional.of(new Question(first, seats, Duration.ZERO, null));
            case READY -> Optional.of(new Question(first + 1, seats, Duration.ZERO, null));
            case GUESSING ->
                Optional.of(new Question(
                        first + 2, seats, Duration.ZERO, state.options().timeToGuess()));
            case REVIEWING ->
                Optional.of(new Question(first + 3, seats, Duration.ZERO, TIME_TO_REVIEW));
            case OVER -> Optional.empty();
        };
    }

    @Override
    public GuessWhatTable table(GuessWhatState state) {
        GuessWhatOptions options = state.options();
        Turn turn = state.turn();
        boolean guessing = state.phase() == Phase.GUESSING;
        int played = state.finished().size();
        List<GuessWhatGuess> misses =
                options.showGuesses() ? turn.misses().wrong().guesses() : List.of();
        return new GuessWhatTable(
                state.phase().shown(),
                guessing || turn.hasYetToBegin() ? played + 1 : played,
                options.rounds(),
                options.attempts(),
                turn.master(),
                publicQuestion(state),
                misses.stream().skip(Math.max(0, misses.size() - MISSES_SHOWN)).toList(),
                state.lineup().all().stream()
                        .map(player -> new GuessWhatPlayer(
                                player.seat(),
                                player.team(),
                                player.score(),
                                state.attemptsLeft(player.seat()),
                                player.hasLeft()))
                        .toList(),
                teamScores(state),
                guessing || played == 0 ? null : state.lastRound(),
                requireNonNullElse(state.winners(), List.of()),
                state.phase() == Phase.REVIEWING);
    }

    @Override
    public GuessWhatSeatView seat(GuessWhatState state, int seat, int step) {
        Turn turn = state.turn();
        Misses own = turn.misses().by(seat);
        return new GuessWhatSeatView(
                seat,
                step,
                state.lineup().find(seat).filter(state::isAsked).isPresent(),
                seat == turn.master() ? turn.riddle() : null,
                own.wrong().texts(),
                own.close().texts(),
                own.freeCloseGuessesOf(seat),
                state.judges(seat)
                        ? state.acceptable().all().stream().map(Miss::shown).toList()
                        : List.of());
    }

    @Override
    public List<RoundLog> log(GuessWhatState state) {
        return List.copyOf(state.finished());
    }

    /** In teams too, a seat's score is its own points. */
    @Override
    public Optional<List<Standing>> result(GuessWhatState state) {
        return Optional.ofNullable(state.winners())
                .map(winners -> state.lineup().all().stream()
                        .sorted(Comparator.comparingInt(Contestant::seat))
                        .map(player -> new Standing(
                                player.seat(), player.score(), winners.contains(player.seat())))
                        .toList());
    }

    @Override
    public int side(GuessWhatState state, int seat) {
        return state.lineup().all().stream()
                .filter(player -> player.seat() == seat)
                .findFirst()
                .map(Contestant::team)
                .orElse(seat);
    }

    @Override
    public boolean wasPlayed(GuessWhatState state) {
        return state.finished().stream()
                .anyMatch(round -> round.outcome() != GuessWhatOutcome.STOPPED);
    }

    @Override
    public String ending(GuessWhatState state) {
        int played = state.finished().size();
        if (played == 0) {
            return "Ended before the first question";
        }
        List<Integer> teams = teamScores(state);
        String score = teams.isEmpty()
                ? "Top score "
                        + state.lineup().all().stream()
                                .mapToInt(Contestant::score)
                                .max()
                                .orElse(0)
                : Collections.max(teams) + " to " + Collections.min(teams);
        return score + " after " + played + (played == 1 ? " round" : " rounds");
    }

    @Override
    public Measure measure() {
        return Measure.TOTAL_POINTS;
    }

    @Override
    public Optional<Decision.Refused> chatObjection(GuessWhatState state, int seat, String text) {
        return GuessWhatRules.chatObjection(state.turn(), seat, text);
    }

    @Override
    public Optional<Decision.Refused> handOverObjection(
            GuessWhatState state, int seat, @Nullable Integer from) {
        return GuessWhatRules.handOverObjection(state, seat, from);
    }

    @Override
    public boolean endsOnRequest() {
        return true;
    }

    @Override
    public Map<String, Object> quickOptions() {
        return GuessWhatOptions.QUICK;
    }

    @Override
    public boolean seatsLatecomers() {
        return true;
    }

    private static @Nullable String publicQuestion(GuessWhatState state) {
        return switch (state.phase()) {
            case GUESSING -> requireNonNull(state.turn().riddle()).question();
            case REVIEWING -> state.lastRound().riddle().question();
            case ASKING, READY, OVER -> null;
        };
    }

    private static List<Integer> teamScores(GuessWhatState state) {
        return state.options().teams()
                ? Lineup.TEAMS.stream().map(state.lineup()::teamScore).toList()
                : List.of();
    }
}
