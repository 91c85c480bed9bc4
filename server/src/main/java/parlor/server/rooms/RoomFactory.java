package parlor.server.rooms;

import parlor.server.catalog.GameCatalog;
import parlor.server.catalog.HostedGame;
import parlor.server.community.Community;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.user.UserSender;
import parlor.server.rooms.actions.HostActions;
import parlor.server.rooms.actions.JoinHandler;
import parlor.server.rooms.actions.MemberActions;
import parlor.server.rooms.actions.TableActions;
import parlor.server.rooms.journal.Entry;
import parlor.server.rooms.journal.JournalJson;
import parlor.server.rooms.journal.StoredRoom;
import parlor.server.rooms.members.ChatHandler;
import parlor.server.rooms.members.JoinChecks;
import parlor.server.rooms.members.Membership;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.output.Outbox;
import parlor.server.rooms.output.OutputFactory;
import parlor.server.rooms.output.RoomExecutor;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.play.BotDriver;
import parlor.server.rooms.play.DailyTurns;
import parlor.server.rooms.play.MatchDriver;
import parlor.server.rooms.play.MatchRunner;
import parlor.server.rooms.play.PlayFactory;
import parlor.server.rooms.play.QuestionClock;
import parlor.server.rooms.policy.Advertiser;
import parlor.server.rooms.policy.Deadlines;
import parlor.server.rooms.policy.HostedTable;
import parlor.server.rooms.policy.LivenessCheck;
import parlor.server.rooms.policy.QuickLobby;
import parlor.server.rooms.policy.QuickPlayers;
import parlor.server.rooms.policy.QuickStatusSender;
import parlor.server.rooms.policy.QuickTable;
import parlor.server.rooms.policy.Regrouping;
import parlor.server.rooms.policy.TablePolicy;
import parlor.server.rooms.presence.Absences;
import parlor.server.rooms.presence.Attendance;
import parlor.server.rooms.presence.HostRole;
import parlor.server.rooms.presence.Lapses;
import parlor.server.rooms.presence.Nudges;
import parlor.server.rooms.presence.TableNotices;
import parlor.server.rooms.seats.BotSeats;
import parlor.server.rooms.seats.HandOvers;
import parlor.server.rooms.seats.SeatAssigner;
import parlor.server.rooms.seats.SeatRequestHandler;
import parlor.server.rooms.seats.SeatRotation;
import parlor.server.rooms.setup.MatchSetup;
import parlor.server.rooms.setup.RatingCheck;
import parlor.server.rooms.setup.TablePacks;
import parlor.server.rooms.setup.TableQueries;
import parlor.server.rooms.speech.SpeechRules;
import parlor.server.rooms.state.RoomState;
import parlor.server.rooms.tournament.Conversion;
import parlor.server.rooms.tournament.TournamentFactory;
import parlor.server.rooms.views.MissedPlay;
import parlor.server.rooms.views.RoomInfoBuilder;
import parlor.server.rooms.views.RoomLogReader;
import parlor.server.rooms.views.ViewPublisher;
import parlor.server.time.TimeSource;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Builds a room, with all its parts, from its journal. This is slow, so it runs off the event
 * loops.
 */
public final class RoomFactory {
    private final GameCatalog games;
    private final OutputFactory output;
    private final PlayFactory play;
    private final TableQueries queries;
    private final TournamentFactory tournaments;
    private final UserSender users;
    private final Community community;
    private final RateLimits limits;
    private final TimeSource time;
    private final Map<String, JournalJson> readers = new ConcurrentHashMap<>();

    public RoomFactory(
            GameCatalog games,
            OutputFactory output,
            PlayFactory play,
            TableQueries queries,
            TournamentFactory tournaments,
            UserSender users,
            Community community,
            RateLimits limits) {
        this.games = games;
        this.output = output;
        this.play = play;
        this.queries = queries;
        this.tournaments = tournaments;
        this.users = users;
        this.community = community;
        this.limits = limits;
        this.time = play.time();
    }

    Room create(StoredRoom claimed, RoomExecutor executor) {
        HostedGame game = games.requireStored(claimed.game());
        List<Entry> past = readers.computeIfAbsent(game.id(), id -> new JournalJson(game.spec()))
                .readEntries(claimed.rows());
        StoredRoom room = claimed.withoutRows();
        RoomState state = RoomState.replay(game, past);

        Outbox outbox = output.outbox(room, state, executor);
        EventRecorder recorder = output.recorder(room, state, past, outbox);
        var viewers = new Viewers(room.code(), output.baseUrl(), outbox);

        var speech = new SpeechRules(state, community, limits);
        var packs = new TablePacks(state, speech, games, queries, executor);
        MatchRunner runner = play.runner(
                state, recorder, viewers, packs, user -> community.muteOf(user).isPresent());
        var daily = new DailyTurns(state, recorder, output.uptime());
        var notices = new TableNotices(room.code(), state, recorder, viewers, outbox, users, time);
        var hostRole = new HostRole(state, recorder, viewers);
        var absences =
                new Absences(state, recorder, viewers, runner, hostRole, time, executor.newAlarm());

        var botSeats = new BotSeats(state, recorder, runner);
        var seats = new SeatAssigner(state, recorder, runner, botSeats);
        var rotation = new SeatRotation(state, recorder, viewers, seats);
        var requests = new SeatRequestHandler(state, recorder, rotation);
        var membership = new Membership(
                new JoinChecks(room.id(), state, limits),
                state,
                recorder,
                viewers,
                seats,
                speech,
                limits);
        var clock = new QuestionClock(
                time,
                executor.newAlarm(),
                daily,
                new Lapses(state, daily, runner, membership, notices)::timeUp);
        BotDriver bots = play.bots(
                state,
                runner,
                clock,
                seat -> absences.isAway(seat) || daily.isForced(seat),
                executor);
        var rating = new RatingCheck(state, viewers, outbox, queries, executor);
        var setup = new MatchSetup(
                room, state, recorder, runner, botSeats, rotation, rating, community, time::now);

        TablePolicy policy;
        var parts = new TournamentFactory.RoomParts(
                room, state, recorder, outbox, runner, membership, absences, executor);
        if (state.tournament() != null) {
            policy = tournaments.event(parts, viewers, hostRole, notices, speech);
        } else if (state.duty() != null) {
            policy = tournaments.table(parts, clock, botSeats);
        } else if (state.isQuick()) {
            var players = new QuickPlayers(state, recorder, viewers, outbox, seats, membership);
            var lobby = new QuickLobby(
                    state,
                    players,
                    new LivenessCheck(room.code(), viewers, outbox),
                    new Deadlines(time, executor.newAlarm()),
                    rating,
                    runner,
                    botSeats,
                    community);
            policy = new QuickTable(
                    state,
                    players,
                    lobby,
                    new QuickStatusSender(room.code(), state, viewers, outbox),
                    new Regrouping(room.id(), players, queries, executor),
                    runner,
                    absences);
        } else {
            policy = new HostedTable(
                    state, viewers, hostRole, membership, seats, rotation, requests, setup);
        }

        var expiry = new RoomExpiry(
                state, recorder, viewers, outbox, runner, bots, daily, notices, policy::close);
        var info = new RoomInfoBuilder(
                room, state, viewers, clock, absences, rotation, rating, speech, time::now);
        var updater = new RoomUpdater(
                state,
                new MatchDriver(
                        state, recorder, viewers, runner, clock, bots, daily, policy::isAwaited),
                policy,
                new Attendance(absences, notices),
                rating,
                new Advertiser(room, state, outbox, queries, executor.newAlarm()),
                expiry,
                new ViewPublisher(
                        room.code(),
                        state,
                        viewers,
                        outbox,
                        clock,
                        info,
                        new MissedPlay(room.code(), state, recorder, viewers, outbox)));

        var chat = new ChatHandler(
                room.code(), state, recorder, viewers, runner, speech, limits, time);
        var hostActions = new HostActions(
                state,
                setup,
                botSeats,
                membership,
                new HandOvers(state, recorder, viewers, runner, seats),
                requests,
                notices,
                games);
        var actions = new MemberActions(
                state,
                runner,
                absences,
                daily,
                new Nudges(room.code(), state, viewers, absences, clock, notices),
                chat,
                speech,
                new TableActions(
                        state,
                        policy,
                        membership,
                        rotation,
                        requests,
                        hostActions,
                        new Conversion(state, recorder, viewers, runner, botSeats, speech),
                        limits));
        var joins = new JoinHandler(
                room.code(),
                state,
                recorder,
                viewers,
                membership,
                absences,
                policy,
                notices,
                users);
        return new Room(
                outbox,
                viewers,
                new RequestHandler(
                        recorder,
                        outbox,
                        joins,
                        actions,
                        new RoomLogReader(state, viewers, chat),
                        play.hints(state, outbox, limits, executor),
                        updater,
                        packs),
                joins,
                membership,
                policy,
                updater,
                expiry);
    }
}
