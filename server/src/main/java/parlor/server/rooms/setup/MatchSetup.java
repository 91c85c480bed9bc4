package parlor.server.rooms.setup;

import org.jspecify.annotations.Nullable;

import parlor.games.api.HasHostRole;
import parlor.games.api.Options;
import parlor.games.api.packs.Pack;
import parlor.protocol.client.ClientMessage.RoomConfigure;
import parlor.protocol.http.Measure;
import parlor.protocol.http.OptionInfo;
import parlor.protocol.http.OptionKind;
import parlor.protocol.server.RoomStatus;
import parlor.server.catalog.HostedGame;
import parlor.server.community.Community;
import parlor.server.errors.Refusal;
import parlor.server.messaging.client.Caller;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.journal.StoredRoom;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.play.MatchRunner;
import parlor.server.rooms.seats.BotSeats;
import parlor.server.rooms.seats.SeatRotation;
import parlor.server.rooms.state.RoomState;
import parlor.server.rooms.state.Scoreboard;
import parlor.server.rooms.state.Seating;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** What a room plays, by which rules, and when it starts. Each check comes before any change. */
public record MatchSetup(
        StoredRoom room,
        RoomState state,
        EventRecorder recorder,
        MatchRunner runner,
        BotSeats bots,
        SeatRotation rotation,
        RatingCheck rating,
        Community community,
        Supplier<Instant> clock) {
    public void configure(RoomConfigure change) {
        if (Boolean.TRUE.equals(change.listed())) {
            community.requireCleanCode(room.code(), true, false);
        }
        var settings = RoomSettings.change(
                state.settings(),
                room.id(),
                state.game(),
                runner.packs(),
                change.options(),
                change.password(),
                change.botTakeover());
        Optional<RoomEvent> pace = ScheduleSettings.pace(
                state.schedule().turnHours(), state.game(), change.pace(), change.turnHours());
        Optional<RoomEvent> plan =
                ScheduleSettings.plan(state.schedule().startsAt(), change.startsAt(), clock.get());
        if (pace.isPresent()
                || plan.isPresent()
                || !settings.options().equals(state.settings().options())) {
            runner.requireBetweenMatches();
        }
        boolean wasPrivate = !state.isPublic();
        if (state.game().seats(settings.options()) == state.seating().capacity()) {
            recorder.record(settings);
        } else {
            // The last result belongs to the old seats, so it is left behind like another game's.
            openLobby(state.game(), settings);
            rotation.rotate();
        }
        pace.ifPresent(recorder::record);
        plan.ifPresent(recorder::record);
        if (change.listed() != null) {
            recorder.record(new RoomEvent.Listed(change.listed()));
        }
        if (wasPrivate && state.isPublic() && !state.chat().recent().isEmpty()) {
            // Whoever comes in is sent the recent chat, which was not meant for strangers.
            recorder.record(new RoomEvent.ChatCleared(state.chat().nextNumber()));
        }
        if (change.filtered() != null) {
            recorder.record(new RoomEvent.Filtered(change.filtered()));
        }
    }

    /** Goes to a game's lobby. Who may join stays as it was; another game's options and bots go. */
    public void changeGame(HostedGame next, @Nullable Map<String, Object> options) {
        runner.requireBetweenMatches();

        community.requireOffered(next.spec());
        boolean same = next.id().equals(state.game().id());
        RoomEvent.Configured now = state.settings();
        var settings = RoomSettings.change(
                same
                        ? now
                        : new RoomEvent.Configured(Map.of(), now.passwordHash(), now.botTakeover()),
                room.id(),
                next,
                runner.packs(),
                options,
                null,
                null);
        if (!same) {
            bots.removeAll();
        }
        openLobby(next, settings);
        if (state.schedule().isDaily() && !next.spec().playsDaily()) {
            recorder.record(new RoomEvent.Paced(0));
        }
        rotation.rotate();
    }

    /** The people must be rotated afterwards, since the table may have lost their seats. */
    private void openLobby(HostedGame game, RoomEvent.Configured settings) {
        bots.fitInto(game.seats(settings.options()));
        runner.changeGame(game);
        recorder.record(settings);
    }

    /**
     * A rematch begins with the queue's turn. In the lobby the seats are as the host wants them.
     */
    public void start(Caller caller) {
        runner.requireBetweenMatches();
        community.requireOffered(state.game().spec());
        Seating seating = state.seating();
        boolean rematch = state.status() == RoomStatus.FINISHED;
        List<String> players = nextPlayers();
        int needed = state.game().minPlayers(state.settings().options());
        if (!state.game().hasBots() && players.size() < needed) {
            throw new Refusal(
                    "not_enough_players",
                    "This game needs at least " + needed
                            + (needed == 1 ? " player." : " players."));
        }
        var options = new Options(state.settings().options());
        RoomSettings.requirePlayable(state.game(), runner.packs(), options);
        if (state.game().rules() instanceof HasHostRole<?, ?, ?> hosted) {
            hosted.hostObjection(
                            options,
                            new HasHostRole.Host(
                                    players.contains(seating.host()), seating.isHostLent()))
                    .ifPresent(reason -> {
                        throw new Refusal(reason.key(), reason.english());
                    });
        }
        if (seating.capacity() == 2
                && players.contains(caller.user().id())
                && players.stream().anyMatch(caller.blocks()::separateFrom)) {
            throw new Refusal("not_admitted", "You cannot start a game with this player.");
        }
        if (rematch) {
            recorder.takeCheckpoint();
            rotation.rotate();
        }
        bots.fill(needed);
        runner.startMatch(rating.isNextRated());
    }

    /** Who would play the next match. */
    public List<String> nextPlayers() {
        return state.status() == RoomStatus.FINISHED
                ? rotation.nextPlayers()
                : List.copyOf(state.seating().players().values());
    }

    public void end() {
        runner.endMatch();
    }

    /**
     * A new room that an invited guest has filled has nothing left to wait for, unless its match
     * could be rated, or needs a pack or a host that may not be there.
     */
    public void startIfFull() {
        if (state.view() < 0
                && community.offers(state.game().spec())
                && state.game().packOption().isEmpty()
                && !(state.game().rules() instanceof HasHostRole)
                && !state.game().hasBots()
                && state.game().spec().measure() != Measure.RATING
                && state.seating().freeSeats().isEmpty()) {
            runner.startMatch(false);
        }
    }

    /** For when the table's owner has gone, since the next may have a pack of the same name. */
    public void dropOwnPack() {
        RoomEvent.Configured now = state.settings();
        if (RoomSettings.ownPackKey(state.game(), now.options()).isEmpty()) {
            return;
        }
        var options = new LinkedHashMap<>(now.options());
        for (OptionInfo option : state.game().spec().options()) {
            if (option.pack() != null) {
                options.put(option.name(), Pack.BUILT_IN);
            } else if (option.kind() == OptionKind.CATEGORIES) {
                options.put(option.name(), option.defaultValue());
            }
        }
        recorder.record(new RoomEvent.Configured(options, now.passwordHash(), now.botTakeover()));
    }

    public void clearScores() {
        recorder.record(Scoreboard.EMPTY.asEvent());
    }
}
