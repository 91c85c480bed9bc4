package parlor.server.rooms.setup;

import parlor.protocol.client.RoomConfigure;
import parlor.protocol.client.RoomNextGame;
import parlor.protocol.server.RoomStatus;
import parlor.server.errors.Refusal;
import parlor.server.games.Game;
import parlor.server.games.Options;
import parlor.server.messaging.client.Caller;
import parlor.server.rooms.Catalog;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.play.MatchRunner;
import parlor.server.rooms.seats.BotSeats;
import parlor.server.rooms.seats.SeatRotation;
import parlor.server.rooms.state.RoomState;
import parlor.server.rooms.state.Scoreboard;
import parlor.server.rooms.state.Seating;

import java.util.List;
import java.util.Map;
import java.util.UUID;

/** What a room plays, by which rules, and when it starts. Each check comes before any change. */
public final class MatchSetup {
    private final UUID roomId;
    private final RoomState state;
    private final EventRecorder recorder;
    private final MatchRunner matchRunner;
    private final BotSeats bots;
    private final SeatRotation rotation;
    private final RatingCheck rating;
    private final Catalog catalog;

    public MatchSetup(
            UUID roomId,
            RoomState state,
            EventRecorder recorder,
            MatchRunner matchRunner,
            BotSeats bots,
            SeatRotation rotation,
            RatingCheck rating,
            Catalog catalog) {
        this.roomId = roomId;
        this.state = state;
        this.recorder = recorder;
        this.matchRunner = matchRunner;
        this.bots = bots;
        this.rotation = rotation;
        this.rating = rating;
        this.catalog = catalog;
    }

    public void configure(RoomConfigure change) {
        var settings = RoomSettings.change(
                state.settings(),
                roomId,
                state.game(),
                change.options(),
                change.password(),
                change.botTakeover());
        if (!settings.options().equals(state.settings().options())) {
            matchRunner.requireBetweenMatches();
        }
        recorder.record(settings);
        if (change.listed() != null) {
            recorder.record(new RoomEvent.Listed(change.listed()));
        }
    }

    /** Goes to a game's lobby. Who may join stays as it was; another game's options and bots go. */
    public void moveOn(RoomNextGame request) {
        matchRunner.requireBetweenMatches();
        Game<?> next = catalog.find(request.game()).rules();
        boolean same = next.equals(state.game());
        RoomEvent.Configured now = state.settings();
        var settings = RoomSettings.change(
                same
                        ? now
                        : new RoomEvent.Configured(Map.of(), now.passwordHash(), now.botTakeover()),
                roomId,
                next,
                request.options(),
                null,
                null);
        if (!same) {
            bots.removeAll();
        }
        matchRunner.moveOn(next);
        recorder.record(settings);
        rotation.rotate();
    }

    /**
     * A rematch begins with the queue's turn. In the lobby the seats are as the host wants them.
     */
    public void start(Caller caller) {
        matchRunner.requireBetweenMatches();
        Seating seating = state.seating();
        boolean rematch = state.status() == RoomStatus.FINISHED;
        List<String> players =
                rematch ? rotation.nextPlayers() : List.copyOf(seating.players().values());
        int needed = state.game().info().minPlayers();
        if (!bots.areAvailable() && players.size() < needed) {
            throw new Refusal(
                    "not_enough_players", "This game needs at least " + needed + " players.");
        }
        RoomSettings.requirePlayable(state.game(), new Options(state.settings().options()));
        if (seating.capacity() == 2
                && players.contains(caller.user().id())
                && players.stream().anyMatch(caller.blocks()::separateFrom)) {
            throw new Refusal("not_admitted", "You cannot start a game with this player.");
        }
        if (rematch) {
            recorder.takeCheckpoint();
            rotation.rotate();
        }
        bots.fill();
        matchRunner.startMatch(rating.isNextRated());
    }

    /** A new room that an invited guest has filled has nothing left to wait for. */
    public void startIfFull() {
        if (state.view() < 0
                && !bots.areAvailable()
                && state.seating().freeSeats().isEmpty()) {
            matchRunner.startMatch(false);
        }
    }

    public void clearScores() {
        recorder.record(Scoreboard.EMPTY.asEvent());
    }
}
