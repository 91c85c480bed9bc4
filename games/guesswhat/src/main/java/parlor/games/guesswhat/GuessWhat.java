package parlor.games.guesswhat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Bundled;
import parlor.games.api.ChecksOptions;
import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.GameSpec;
import parlor.games.api.GuardsChat;
import parlor.games.api.HasHostRole;
import parlor.games.api.HasTypedWords;
import parlor.games.api.Input;
import parlor.games.api.KeepsRoundLog;
import parlor.games.api.Options;
import parlor.games.api.Question;
import parlor.games.api.Result;
import parlor.games.api.SeatsLatecomers;
import parlor.games.api.Sentence;
import parlor.games.api.Standing;
import parlor.games.api.load.HasLoadStrategy;
import parlor.games.api.load.LoadStrategy;
import parlor.games.api.packs.Pack;
import parlor.games.api.packs.QuestionPack;
import parlor.games.api.packs.UsesPacks;
import parlor.games.guesswhat.wire.GuessWhatGuess;
import parlor.games.guesswhat.wire.GuessWhatHostView;
import parlor.games.guesswhat.wire.GuessWhatMiss;
import parlor.games.guesswhat.wire.GuessWhatMove;
import parlor.games.guesswhat.wire.GuessWhatOutcome;
import parlor.games.guesswhat.wire.GuessWhatPlayer;
import parlor.games.guesswhat.wire.GuessWhatRound;
import parlor.games.guesswhat.wire.GuessWhatSeatView;
import parlor.games.guesswhat.wire.GuessWhatTable;
import parlor.protocol.http.Measure;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Players race to answer questions, which they take turns to ask or which a pack asks: what each is
 * asked, and sees.
 */
public final class GuessWhat
        implements KeepsRoundLog<GuessWhatState, GuessWhatMove, GuessWhatEvent>,
                SeatsLatecomers<GuessWhatState, GuessWhatMove, GuessWhatEvent>,
                GuardsChat<GuessWhatState, GuessWhatMove, GuessWhatEvent>,
                HasTypedWords<GuessWhatState, GuessWhatMove, GuessWhatEvent>,
                HasHostRole<GuessWhatState, GuessWhatMove, GuessWhatEvent>,
                ChecksOptions,
                UsesPacks,
                HasLoadStrategy {
    private static final GameSpec SPEC = GameSpec.of("guesswhat", "Guess What")
            .players(2, 20)
            .moves(GuessWhatMove.class)
            .events(GuessWhatEvent.class)
            .options(GuessWhatOptions.ALL)
            .presets(GuessWhatOptions.PRESETS)
            .quickOptions(GuessWhatOptions.QUICK)
            .rankedBy(Measure.TOTAL_POINTS)
            .endsOnRequest()
            .withoutProgress()
            .build();

    /** Keeps a view small, however many have guessed. The round's log has them all. */
    private static final int MISSES_SHOWN = 12;

    /** How long the last round's game master has to accept a guess. */
    private static final Duration TIME_TO_REVIEW = Duration.ofSeconds(15);

    private static final Duration REVEAL = Duration.ofSeconds(8);
    private static final Duration HELD_REVEAL = Duration.ofSeconds(30);

    @Override
    public GameSpec spec() {
        return SPEC;
    }

    @Override
    public OptionalInt minPlayers(Options options) {
        return GuessWhatOptions.of(options).usesPack() ? OptionalInt.of(1) : OptionalInt.empty();
    }

    @Override
    public Optional<Sentence> objection(Options options, Pack pack) {
        return GuessWhatOptions.of(options).objection((QuestionPack) pack);
    }

    @Override
    public Optional<String> shippedQuestions() {
        return Optional.of(new String(Bundled.bytes(GuessWhat.class, "questions.csv"), UTF_8));
    }

    @Override
    public GuessWhatState initial(Options options) {
        return GuessWhatState.unstarted(GuessWhatOptions.of(options));
    }

    @Override
    public Decision<GuessWhatEvent> decide(
            GuessWhatState state, Input<GuessWhatMove> input, Context context) {
        return GuessWhatRules.decide(state, input, context);
    }

    @Override
    public boolean isHostsMove(GuessWhatState state, GuessWhatMove move) {
        return state.options().usesPack()
                && (move instanceof GuessWhatMove.Accept
                        || move instanceof GuessWhatMove.Hold
                        || move instanceof GuessWhatMove.Next);
    }

    @Override
    public Decision<GuessWhatEvent> decideForHost(
            GuessWhatState state, Host host, GuessWhatMove move, Context context) {
        return PackRules.decideForHost(state, move, context);
    }

    @Override
    public Optional<GuessWhatHostView> host(GuessWhatState state, Host host) {
        return state.phase().isReveal()
                ? Optional.of(new GuessWhatHostView(acceptable(state)))
                : Optional.empty();
    }

    @Override
    public GuessWhatState apply(GuessWhatState state, GuessWhatEvent event) {
        return state.after(event);
    }

    /**
     * A turn asks three things: to set a riddle, to begin, and to guess. The last may add a review,
     * and a pack's a reveal.
     */
    @Override
    public Optional<Question> question(GuessWhatState state) {
        int first = 3 * state.turn().number();
        Set<Integer> seats = state.roster().all().stream()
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
            case REVEALING -> Optional.of(new Question(first + 3, seats, Duration.ZERO, REVEAL));
            case HELD -> Optional.of(new Question(first + 4, seats, Duration.ZERO, HELD_REVEAL));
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
                state.rounds(),
                state.attempts(),
                turn.shownMaster(),
                publicQuestion(state),
                misses.stream().skip(Math.max(0, misses.size() - MISSES_SHOWN)).toList(),
                state.roster().all().stream()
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
                state.phase() == Phase.REVIEWING,
                state.deal() == null ? null : state.deal().pack(),
                turn.riddle() == null ? null : turn.riddle().category(),
                turn.choices(),
                state.phase() == Phase.HELD ? true : null);
    }

    @Override
    public GuessWhatSeatView seat(GuessWhatState state, int seat) {
        Turn turn = state.turn();
        Misses own = turn.misses().by(seat);
        return new GuessWhatSeatView(
                seat == turn.master() ? turn.riddle() : null,
                own.wrong().texts(),
                own.close().texts(),
                own.freeCloseGuessesOf(seat),
                state.judges(seat) ? acceptable(state) : List.of(),
                turn.pickOf(seat).orElse(null));
    }

    private static List<GuessWhatMiss> acceptable(GuessWhatState state) {
        return state.acceptable().all().stream().map(Miss::shown).toList();
    }

    @Override
    public List<GuessWhatRound> log(GuessWhatState state) {
        return state.finished();
    }

    /**
     * In teams too, a seat's score is its own points. A pack's answers can be learned, so it is not
     * ranked.
     */
    @Override
    public Optional<Result> result(GuessWhatState state) {
        return Optional.ofNullable(state.winners())
                .map(winners -> Result.bySide(
                                state.roster().all().stream()
                                        .map(player -> new Standing(
                                                player.seat(),
                                                player.score(),
                                                winners.contains(player.seat()),
                                                !state.options().usesPack()))
                                        .toList(),
                                seat -> requireNonNullElse(
                                        state.roster().at(seat).team(), seat),
                                ending(state))
                        .countingIf(state.finished().stream()
                                .anyMatch(round -> round.outcome() != GuessWhatOutcome.STOPPED)));
    }

    @Override
    public LoadStrategy loadStrategy() {
        return new GuessWhatLoadStrategy();
    }

    @Override
    public Optional<Sentence> chatObjection(GuessWhatState state, int seat, String text) {
        return GuessWhatRules.chatObjection(state.turn(), seat, text);
    }

    @Override
    public Optional<Sentence> handOverObjection(
            GuessWhatState state, int seat, @Nullable Integer from) {
        return GuessWhatRules.handOverObjection(state, seat, from);
    }

    private static Sentence ending(GuessWhatState state) {
        int played = state.finished().size();
        if (played == 0) {
            return Sentence.of("ended_at_once", "Ended before the first question");
        }
        String rounds = played == 1 ? " after %d round" : " after %d rounds";
        List<Integer> teams = teamScores(state);
        return teams.isEmpty()
                ? Sentence.of(
                        "top_score",
                        "Top score %d" + rounds,
                        state.roster().all().stream()
                                .mapToInt(Contestant::score)
                                .max()
                                .orElse(0),
                        played)
                : Sentence.of(
                        "team_scores",
                        "%d to %d" + rounds,
                        Collections.max(teams),
                        Collections.min(teams),
                        played);
    }

    private static @Nullable String publicQuestion(GuessWhatState state) {
        return switch (state.phase()) {
            case GUESSING -> requireNonNull(state.turn().riddle()).question();
            case REVIEWING -> state.lastRound().riddle().question();
            case ASKING, READY, REVEALING, HELD, OVER -> null;
        };
    }

    private static List<Integer> teamScores(GuessWhatState state) {
        return state.options().teams()
                ? Roster.TEAMS.stream().map(state.roster()::teamScore).toList()
                : List.of();
    }

    @Override
    public Use useOf(GuessWhatState state, GuessWhatMove move) {
        return TypedWords.useOf(state.turn(), move);
    }

    @Override
    public List<Typed> typed(GuessWhatState state) {
        return TypedWords.shown(state);
    }
}
