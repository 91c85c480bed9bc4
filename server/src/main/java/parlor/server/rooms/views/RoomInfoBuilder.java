package parlor.server.rooms.views;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Pace;
import parlor.protocol.User;
import parlor.protocol.server.BotLevel;
import parlor.protocol.server.EventSlot;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.SeatInfo;
import parlor.protocol.server.ServerMessage.RoomInfo;
import parlor.protocol.server.Spectator;
import parlor.server.rooms.codes.RoomCodes;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.journal.StoredRoom;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.play.Hints;
import parlor.server.rooms.play.QuestionClock;
import parlor.server.rooms.presence.Absences;
import parlor.server.rooms.seats.SeatRotation;
import parlor.server.rooms.setup.RatingCheck;
import parlor.server.rooms.speech.SpeechRules;
import parlor.server.rooms.state.Match;
import parlor.server.rooms.state.RoomState;
import parlor.server.rooms.state.Schedule;
import parlor.server.rooms.state.Seating;
import parlor.server.tournaments.TableDuty;

import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Describes a room as {@code room.info} does. */
public record RoomInfoBuilder(
        StoredRoom room,
        RoomState state,
        Viewers viewers,
        QuestionClock clock,
        Absences absences,
        SeatRotation rotation,
        RatingCheck rating,
        SpeechRules speech,
        Supplier<Instant> now) {
    RoomInfo build(String linkStart) {
        Seating seating = state.seating();
        Match match = state.match();
        RoomEvent.Configured settings = state.settings();
        List<String> queue = state.queue().waiting();
        Schedule schedule = state.schedule();
        TableDuty duty = state.duty();
        Instant startsAt = schedule.upcomingAt(now.get());
        int minPlayers = state.game().minPlayers(settings.options());
        boolean rotationIsDue = !queue.isEmpty() && state.status() == RoomStatus.FINISHED;
        return new RoomInfo(
                room.code(),
                room.id().toString(),
                match == null ? null : match.id().toString(),
                state.game().id(),
                state.status(),
                RoomCodes.link(linkStart, room.code()),
                seating.host(),
                speech.shown(settings.options()),
                settings.passwordHash() != null,
                settings.botTakeover(),
                IntStream.range(0, seating.capacity()).mapToObj(this::seatInfo).toList(),
                seating.spectators().stream()
                        .map(user -> new Spectator(
                                user,
                                viewers.isOnline(user.id()),
                                state.requests().of(user.id()),
                                state.seatKnownTo(user.id())))
                        .toList(),
                state.isListed() ? true : null,
                state.isQuick() ? true : null,
                Hints.areGiven(state) ? true : null,
                queue.isEmpty() ? null : queue,
                rotationIsDue ? rotation.nextPlayers() : null,
                (state.isPlayingRated() || rating.isNextRated()) ? true : null,
                rating.objection(),
                seating.isHostLent() ? seating.owner() : null,
                shown(viewers.tvs()),
                shown(viewers.admins().stream()
                        .filter(admin -> !seating.isMember(admin.id()))
                        .toList()),
                schedule.isDaily() ? Pace.DAILY : null,
                schedule.isDaily() ? schedule.turnHours() : null,
                startsAt == null ? null : startsAt.toEpochMilli(),
                minPlayers == state.game().spec().minPlayers() ? null : minPlayers,
                speech.filter(),
                duty == null ? null : new EventSlot(duty.event(), duty.round(), duty.table()));
    }

    private @Nullable List<User> shown(List<User> users) {
        return users.isEmpty()
                ? null
                : users.stream()
                        .map(user -> user.withName(speech.shown(user.name())))
                        .toList();
    }

    /**
     * Null where the host has no choice. A level that the game lacks is played by its basic bot.
     */
    private @Nullable BotLevel botLevelShown(int seat) {
        List<BotLevel> offered = state.game().botLevels();
        BotLevel chosen = state.seating().botLevelAt(seat);
        if (offered.size() < 2) {
            return null;
        }
        return offered.contains(chosen) ? chosen : BotLevel.BASIC;
    }

    private SeatInfo seatInfo(int seat) {
        String user = state.seating().playerAt(seat);
        Match match = state.match();
        User playedBy = match == null ? null : match.lastHolder(seat);
        String playedByBot = match == null ? null : match.botAt(seat, state.seating());
        if (user == null) {
            String bot = state.seating().botAt(seat);

            return new SeatInfo(
                    seat,
                    null,
                    bot,
                    false,
                    false,
                    null,
                    playedBy,
                    bot == null ? null : botLevelShown(seat),
                    playedByBot);
        }
        boolean standIn = state.game().hasBots() && absences.isAway(seat);
        return new SeatInfo(
                seat,
                state.seating().member(user),
                null,
                viewers.isOnline(user),
                standIn,
                standIn ? null : clock.idleness(seat),
                playedBy,
                null,
                playedByBot);
    }
}
