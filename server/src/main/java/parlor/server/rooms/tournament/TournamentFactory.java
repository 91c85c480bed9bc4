package parlor.server.rooms.tournament;

import parlor.server.catalog.GameCatalog;
import parlor.server.community.Community;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.room.RoomSender;
import parlor.server.rooms.journal.StoredRoom;
import parlor.server.rooms.members.Membership;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.output.Outbox;
import parlor.server.rooms.output.RoomExecutor;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.play.MatchRunner;
import parlor.server.rooms.play.QuestionClock;
import parlor.server.rooms.policy.Deadlines;
import parlor.server.rooms.policy.TablePolicy;
import parlor.server.rooms.presence.Absences;
import parlor.server.rooms.presence.HostRole;
import parlor.server.rooms.presence.TableNotices;
import parlor.server.rooms.seats.BotSeats;
import parlor.server.rooms.speech.SpeechRules;
import parlor.server.rooms.state.RoomState;
import parlor.server.time.TimeSource;

import java.util.random.RandomGenerator;

/**
 * Builds the policies of an event's room and of its tables, from the parts that every room has.
 *
 * @param random draws places and codes; called from several threads
 */
public record TournamentFactory(
        GameCatalog games,
        RoomSender rooms,
        Community community,
        RateLimits limits,
        RandomGenerator random,
        TimeSource time) {
    /** The parts of one room that both kinds work through. */
    public record RoomParts(
            StoredRoom room,
            RoomState state,
            EventRecorder recorder,
            Outbox outbox,
            MatchRunner runner,
            Membership membership,
            Absences absences,
            RoomExecutor executor) {}

    public TablePolicy event(
            RoomParts parts,
            Viewers viewers,
            HostRole hostRole,
            TableNotices notices,
            SpeechRules speech) {
        StoredRoom room = parts.room();
        RoomState state = parts.state();
        Outbox outbox = parts.outbox();
        var log = new TournamentLog(state, parts.recorder());
        var roster = new Roster(state, parts.recorder(), viewers, log);
        var rounds = new RoundRunner(
                room.id(),
                state,
                log,
                new TableOpener(room.code(), state, log, outbox, random, time),
                viewers,
                outbox,
                notices,
                new Deadlines(time, parts.executor().newAlarm()),
                time);
        var tables = new TableLinks(
                log,
                parts.absences(),
                outbox,
                rooms,
                parts.executor().newAlarm(),
                () -> state.seating().kicked());
        return new TournamentRoom(
                log,
                parts.membership(),
                roster,
                new OrganiserActions(
                        room.id(),
                        state,
                        log,
                        hostRole,
                        roster,
                        rounds,
                        parts.runner(),
                        games,
                        community,
                        random),
                rounds,
                tables,
                new EventPublisher(
                        new EventInfoBuilder(room, state, log, speech, time),
                        rounds,
                        tables,
                        viewers,
                        outbox),
                limits);
    }

    public TablePolicy table(RoomParts parts, QuestionClock clock, BotSeats bots) {
        var match = new TableMatch(
                parts.state(),
                parts.recorder(),
                parts.runner(),
                clock,
                parts.membership(),
                bots,
                parts.absences(),
                new Deadlines(time, parts.executor().newAlarm()));
        return new TournamentTable(
                parts.room().id(),
                parts.state(),
                match,
                parts.outbox(),
                rooms,
                parts.executor().newAlarm());
    }
}
