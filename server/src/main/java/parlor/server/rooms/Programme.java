package parlor.server.rooms;

import parlor.protocol.client.RoomConfigure;
import parlor.protocol.client.RoomNextGame;
import parlor.protocol.server.RoomStatus;
import parlor.server.games.Game;
import parlor.server.games.Options;
import parlor.server.messaging.Caller;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.state.RoomState;
import parlor.server.rooms.state.Scoreboard;
import parlor.server.rooms.state.Seating;
import parlor.server.support.Refusal;

import java.util.List;
import java.util.Map;
import java.util.UUID;

/** What a room plays, by which rules, and when it starts. Each check comes before any change. */
final class Programme {
    private final UUID roomId;
    private final RoomState state;
    private final Ledger ledger;
    private final Referee referee;
    private final BotSeats bots;
    private final Rotation rotation;
    private final RatingCheck rating;
    private final Catalog catalog;

    Programme(
            UUID roomId,
            RoomState state,
            Ledger ledger,
            Referee referee,
            BotSeats bots,
            Rotation rotation,
            RatingCheck rating,
            Catalog catalog) {
        this.roomId = roomId;
        this.state = state;
        this.ledger = ledger;
        this.referee = referee;
        this.bots = bots;
        this.rotation = rotation;
        this.rating = rating;
        this.catalog = catalog;
    }

    void configure(RoomConfigure change) {
        var settings = RoomSettings.change(
                state.settings(),
                roomId,
                state.game(),
                change.options(),
                change.password(),
                change.botTakeover());
        if (!settings.options().equals(state.settings().options())) {
            referee.requireBetweenMatches();
        }
        ledger.record(settings);
        if (change.listed() != null) {
            ledger.record(new RoomEvent.Listed(change.listed()));
        }
    }

    /** Goes to a game's lobby. Who may join stays as it was; another game's options and bots go. */
    void moveOn(RoomNextGame request) {
        referee.requireBetweenMatches();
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
        referee.moveOn(next);
        ledger.record(settings);
        rotation.rotate();
    }

    /**
     * A rematch begins with the queue's turn. In the lobby the seats are as the host wants them.
     */
    void start(Caller caller) {
        referee.requireBetweenMatches();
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
            ledger.takeCheckpoint();
            rotation.rotate();
        }
        bots.fill();
        referee.startMatch(rating.isNextRated());
    }

    /** A new room that an invited guest has filled has nothing left to wait for. */
    void startIfFull() {
        if (state.view() < 0
                && !bots.areAvailable()
                && state.seating().freeSeats().isEmpty()) {
            referee.startMatch(false);
        }
    }

    void clearScores() {
        ledger.record(Scoreboard.EMPTY.asEvent());
    }
}
