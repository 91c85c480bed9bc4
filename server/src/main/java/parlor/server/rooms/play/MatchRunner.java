package parlor.server.rooms.play;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.Game;
import parlor.games.api.GameEvent;
import parlor.games.api.HasAudience;
import parlor.games.api.HasHostRole;
import parlor.games.api.Input;
import parlor.games.api.NeverStale;
import parlor.games.api.PlaysHands;
import parlor.games.api.Question;
import parlor.games.api.Sentence;
import parlor.games.api.packs.Packs;
import parlor.protocol.Move;
import parlor.protocol.RawMove;
import parlor.protocol.User;
import parlor.server.catalog.GameCatalog;
import parlor.server.catalog.HostedGame;
import parlor.server.errors.Refusal;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.state.Match;
import parlor.server.rooms.state.RoomState;
import parlor.server.time.TimeSource;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/** Puts inputs to the game, records what it decides, and keeps each seat's step. */
public final class MatchRunner {
    private final RoomState state;
    private final EventRecorder recorder;
    private final Viewers viewers;
    private final GameCatalog games;
    private final Packs packs;
    private final Predicate<String> isMuted;
    private final TimeSource time;
    private final RandomGenerator random;
    private final MeterRegistry meters;
    private final PlayClock clock;
    private Counter peoplesMoves;
    private Counter botsMoves;

    public MatchRunner(
            RoomState state,
            EventRecorder recorder,
            Viewers viewers,
            GameCatalog games,
            Packs packs,
            Predicate<String> isMuted,
            TimeSource time,
            RandomGenerator random,
            MeterRegistry meters) {
        this.state = state;
        this.recorder = recorder;
        this.viewers = viewers;
        this.games = games;
        this.packs = packs;
        this.isMuted = isMuted;
        this.time = time;
        this.random = random;
        this.meters = meters;
        this.clock = new PlayClock(time);
        peoplesMoves = movesBy("person");
        botsMoves = movesBy("bot");
    }

    private Counter movesBy(String mover) {
        return Counter.builder("parlor.moves")
                .description("Moves accepted")
                .tags("game", state.game().id(), "by", mover)
                .register(meters);
    }

    public Packs packs() {
        return packs;
    }

    /** Leaves the last match behind, for this game's lobby. */
    public void changeGame(HostedGame next) {
        recorder.changeGame(next);
        peoplesMoves = movesBy("person");
        botsMoves = movesBy("bot");
    }

    public void startMatch(boolean rated) {
        recorder.record(new RoomEvent.MatchStarted(
                UUID.randomUUID(), state.settings().options(), time.nowMillis(), false, rated));
        tell(new Input.Start<>(state.seating().filledSeats()));
    }

    /** Ends the match with the scores so far, or throws the {@link Refusal} that says why not. */
    public void endMatch() {
        requirePlaying();
        if (!state.game().spec().endsOnRequest()) {
            throw new Refusal("cannot_end", "This game is played to its end.");
        }
        if (state.isPlayingRated()) {
            throw new Refusal("cannot_end", "A rated game is played to its end.");
        }
        tell(new Input.Close<>());
    }

    /** Has the match end after the hand in play, and says whether its game can. */
    public boolean callLastHand() {
        if (!(state.game().rules() instanceof PlaysHands<Object, Move, GameEvent> inHands)) {
            return false;
        }
        List<GameEvent> events =
                inHands.callLastHand(requireNonNull(state.match()).state());
        if (!events.isEmpty()) {
            record(events, null, false);
        }
        return true;
    }

    public void requireMaySay(String user, String text) {
        if (state.isPlaying()) {
            requireNonNull(state.match()).chatObjection(user, text).ifPresent(MatchRunner::refuse);
        }
    }

    /** Throws the game's objection, if it has one, to this seat changing hands. */
    public void requireMayHandOver(int seat, @Nullable Integer from) {
        requireNonNull(state.match()).handOverObjection(seat, from).ifPresent(MatchRunner::refuse);
    }

    private static void refuse(Sentence reason) {
        throw new Refusal(reason.key(), reason.english());
    }

    public void requireBetweenMatches() {
        if (state.isPlaying()) {
            throw new Refusal("match_in_progress", "That has to wait until this game is over.");
        }
    }

    private void requirePlaying() {
        if (!state.isPlaying()) {
            throw new Refusal("not_playing", "No game is being played at this table.");
        }
    }

    /**
     * Makes a member's move as their client sent it, or throws the {@link Refusal} that says why
     * not.
     *
     * @param screen is shown the move first, and throws to refuse it
     * @return the seat that moved; empty for a move as the host or as a spectator
     */
    public OptionalInt moveByPerson(String user, int step, RawMove sent, Consumer<Move> screen) {
        Game<Object, Move, GameEvent> rules = state.game().rules();
        if (!(rules instanceof HasHostRole || rules instanceof HasAudience)) {
            state.seating().requireSeatOf(user);
        }
        Optional<Move> move = games.readMove(state.game(), sent);
        if (state.isPlaying() && move.isPresent()) {
            screen.accept(move.get());
            if (moveInOtherRole(user, move.get())) {
                return OptionalInt.empty();
            }
        }
        int seat = state.seating().requireSeatOf(user);
        if (step != state.step(seat)
                && move.filter(NeverStale.class::isInstance).isEmpty()) {
            throw new Refusal("stale_step", "That move came too late, or twice.");
        }
        requirePlaying();
        move(
                seat,
                move.orElseThrow(() -> new Refusal(
                        "wrong_move",
                        "That is not a move in " + state.game().spec().name() + ".")),
                false);
        return OptionalInt.of(seat);
    }

    /** Makes the move if it is the host's or a spectator's, and says whether it was. */
    private boolean moveInOtherRole(String user, Move move) {
        Game<Object, Move, GameEvent> rules = state.game().rules();
        Match match = requireNonNull(state.match());
        if (rules instanceof HasHostRole<Object, Move, GameEvent> hosted
                && hosted.isHostsMove(match.state(), move)) {
            HasHostRole.Host host = state.hostRoleOf(user);
            if (host == null) {
                throw new Refusal("not_host", "Only the host can do that.");
            }
            take(
                    hosted.decideForHost(match.state(), host, move, context(this::isConnected)),
                    null,
                    false);
            return true;
        }
        Integer spectator = match.spectatorNumber(user);
        if (rules instanceof HasAudience<Object, Move, GameEvent> watched && spectator != null) {
            take(
                    watched.decideForSpectator(
                            match.state(), spectator, move, context(this::isConnected)),
                    null,
                    false);
            return true;
        }
        return false;
    }

    void move(int seat, Move move, boolean byBot) {
        take(decide(new Input.Act<>(seat, move)), seat, byBot);
    }

    private void take(Decision<GameEvent> decision, @Nullable Integer seat, boolean byBot) {
        if (decision instanceof Decision.Refused<GameEvent> refused) {
            refuse(refused.reason());
        }
        record(((Decision.Accepted<GameEvent>) decision).events(), seat, byBot);
        (byBot ? botsMoves : peoplesMoves).increment();
    }

    /** Tells the game that its question's limit has passed, unless bots will answer it. */
    public void timeUp() {
        Question question = state.question();
        if (!state.game().hasBots() || (question != null && question.seats().isEmpty())) {
            tell(new Input.TimeUp<>());
        }
    }

    void addDowntime(long millis) {
        clock.addDowntime(millis);
    }

    /** Takes the events of a move that the game has already accepted from a bot. */
    void recordBotMove(List<GameEvent> events) {
        record(events, null, true);
        botsMoves.increment();
    }

    /** Tells the game, if one is being played, of something that it cannot refuse. */
    public void tell(Input<Move> input) {
        if (!state.isPlaying()) {
            return;
        }
        if (!(decide(input) instanceof Decision.Accepted<GameEvent> accepted)) {
            throw new IllegalStateException("The game refused " + input);
        }
        if (!accepted.events().isEmpty() || input instanceof Input.Start) {
            record(accepted.events(), null, false);
        }
    }

    public void tell(int seat, Input.Change change) {
        tell(new Input.SeatChange<>(seat, change));
    }

    private Decision<GameEvent> decide(Input<Move> input) {
        return state.game()
                .rules()
                .decide(requireNonNull(state.match()).state(), input, context(this::isConnected));
    }

    Context context(IntPredicate connected) {
        return new Context(
                clock.nowMillis(),
                random,
                connected,
                this::connectedSpectators,
                packs,
                this::isMutedAt);
    }

    private boolean isMutedAt(int seat) {
        String player = state.seating().playerAt(seat);
        return player != null && isMuted.test(player);
    }

    private Set<Integer> connectedSpectators() {
        return state.seating().spectators().stream()
                .map(User::id)
                .filter(viewers::isOnline)
                .map(requireNonNull(state.match())::spectatorNumber)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
    }

    private boolean isConnected(int seat) {
        String player = state.seating().playerAt(seat);
        return player != null && (state.schedule().isDaily() || viewers.isOnline(player));
    }

    private void record(List<GameEvent> events, @Nullable Integer mover, boolean byBot) {
        Match match = requireNonNull(state.match());
        for (GameEvent event : events) {
            if (!state.game().spec().eventKinds().contains(event.getClass())) {
                // It could be stored, but never read again.
                throw new IllegalStateException("The game's spec does not name the event "
                        + event.getClass().getName());
            }
        }
        Question before = match.question();
        recorder.recordPlay(events, byBot);
        var stepped = new ArrayList<Integer>(1);
        for (int seat = 0; seat < state.seating().capacity(); seat++) {
            if ((mover != null && mover == seat) || hasLapsed(seat, before, match.question())) {
                stepped.add(seat);
            }
        }
        if (!stepped.isEmpty()) {
            recorder.record(new RoomEvent.Stepped(List.copyOf(stepped)));
        }
        if (match.isOver()) {
            recorder.endMatch(match);
        }
    }

    private static boolean hasLapsed(
            int seat, @Nullable Question before, @Nullable Question after) {
        return before != null
                && before.seats().contains(seat)
                && (after == null
                        || after.number() != before.number()
                        || !after.seats().contains(seat));
    }
}
