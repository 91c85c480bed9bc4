package parlor.server.rooms.play;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Move;
import parlor.server.errors.Refusal;
import parlor.server.games.Circumstances;
import parlor.server.games.Decision;
import parlor.server.games.Game;
import parlor.server.games.GameEvent;
import parlor.server.games.Input;
import parlor.server.games.Question;
import parlor.server.rooms.Surroundings;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.state.Match;
import parlor.server.rooms.state.RoomState;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** Puts inputs to the game, records what it decides, and keeps each seat's step. */
public final class MatchRunner {
    private final RoomState state;
    private final EventRecorder recorder;
    private final Viewers viewers;
    private final Surroundings world;
    private final PlayClock clock;
    private Counter peoplesMoves;
    private Counter botsMoves;

    public MatchRunner(
            RoomState state,
            EventRecorder recorder,
            Viewers viewers,
            PlayClock clock,
            Surroundings world) {
        this.state = state;
        this.recorder = recorder;
        this.viewers = viewers;
        this.world = world;
        this.clock = clock;
        peoplesMoves = movesBy("person");
        botsMoves = movesBy("bot");
    }

    private Counter movesBy(String mover) {
        return Counter.builder("parlor.moves")
                .description("Moves accepted")
                .tags("game", state.game().info().id(), "by", mover)
                .register(world.meters());
    }

    /** Leaves the last match behind, for this game's lobby. */
    public void moveOn(Game<?> next) {
        recorder.moveOn(next);
        peoplesMoves = movesBy("person");
        botsMoves = movesBy("bot");
    }

    public void startMatch(boolean rated) {
        recorder.record(new RoomEvent.MatchStarted(
                UUID.randomUUID(),
                state.settings().options(),
                world.time().nowMillis(),
                false,
                rated));
        tell(new Input.Start(state.seating().filledSeats()));
    }

    /** Ends the match with the scores so far, or throws the {@link Refusal} that says why not. */
    public void endMatch() {
        requirePlaying();
        if (!state.game().endsOnRequest()) {
            throw new Refusal("cannot_end", "This game is played to its end.");
        }
        if (state.isPlayingRated()) {
            throw new Refusal("cannot_end", "A rated game is played to its end.");
        }
        tell(new Input.Close());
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

    private static void refuse(Decision.Refused refused) {
        throw new Refusal(refused.code(), refused.message());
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

    /** Makes a seat's move, or throws the {@link Refusal} that says why not. */
    public void move(int seat, int step, Move move, boolean byBot) {
        if (step != state.step(seat) && !state.game().ignoresStep(move)) {
            throw new Refusal("stale_step", "That move came too late, or twice.");
        }
        requirePlaying();
        Decision decision = decide(new Input.Act(seat, move));
        if (decision instanceof Decision.Refused refused) {
            refuse(refused);
        }
        record(((Decision.Accepted) decision).events(), seat, byBot);
        (byBot ? botsMoves : peoplesMoves).increment();
    }

    /** Takes the events of a move that the game has already accepted from a bot. */
    void recordBotMove(List<GameEvent> events) {
        record(events, null, true);
        botsMoves.increment();
    }

    /** Tells the game, if one is being played, of something that it cannot refuse. */
    public void tell(Input input) {
        if (!state.isPlaying()) {
            return;
        }
        if (!(decide(input) instanceof Decision.Accepted accepted)) {
            throw new IllegalStateException("The game refused " + input);
        }
        if (!accepted.events().isEmpty() || input instanceof Input.Start) {
            record(accepted.events(), null, false);
        }
    }

    public void tell(int seat, Input.Change change) {
        tell(new Input.Attendance(seat, change));
    }

    private Decision decide(Input input) {
        return requireNonNull(state.match())
                .decide(
                        input,
                        new Circumstances(clock.nowMillis(), world.random(), this::isConnected));
    }

    private boolean isConnected(int seat) {
        String player = state.seating().playerAt(seat);
        return player != null && viewers.isOnline(player);
    }

    private void record(List<GameEvent> events, @Nullable Integer mover, boolean byBot) {
        Match<?> match = requireNonNull(state.match());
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
