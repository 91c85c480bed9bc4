package parlor.server.clubs;

import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.transaction.TransactionIsolationLevel;
import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.clubs.Club;
import parlor.protocol.clubs.ClubMember;
import parlor.protocol.clubs.ClubNight;
import parlor.protocol.clubs.ClubSummary;
import parlor.server.messaging.room.RoomStore;
import parlor.server.storage.Times;
import parlor.server.storage.UserRows;
import parlor.server.time.TimeSource;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;

/** Reads clubs as their members see them. Every method blocks. */
public record ClubPages(Jdbi jdbi, RoomStore rooms, ClubPresence presence, TimeSource time) {
    /** By name. */
    public List<ClubSummary> of(User me) {
        record Row(UUID id, String name, int members) {}
        return jdbi.withHandle(handle -> handle
                .select("""
                SELECT id, name, (SELECT count(*) FROM club_member m JOIN account a ON a.id = m.account_id WHERE m.club_id = c.id AND NOT m.removed AND a.banned_at IS NULL) AS members
                FROM club c JOIN club_member ON club_id = id WHERE account_id = ? AND NOT removed ORDER BY lower(name), id""", me)
                .map((row, context) -> new Row(
                        row.getObject("id", UUID.class),
                        row.getString("name"),
                        row.getInt("members")))
                .list()
                .stream()
                .map(row -> new ClubSummary(
                        row.id().toString(),
                        row.name(),
                        row.members(),
                        Night.of(handle, row.id())
                                .flatMap(night -> night.next(time.now()))
                                .map(Instant::toEpochMilli)
                                .orElse(null)))
                .toList());
    }

    Club page(User me, String id, String baseUrl) {
        record Heading(String name, String about, String invitation) {}
        return jdbi.inTransaction(TransactionIsolationLevel.REPEATABLE_READ, handle -> {
            ClubAccess access = ClubAccess.of(handle, me, id);
            Heading heading = handle.select(
                            "SELECT name, about, invitation FROM club WHERE id = ?", access.club())
                    .map((row, context) ->
                            new Heading(row.getString(1), row.getString(2), row.getString(3)))
                    .one();
            ClubNight night = Night.of(handle, access.club())
                    .flatMap(planned -> planned.shown(time.now()))
                    .orElse(null);
            return new Club(
                    access.club().toString(),
                    heading.name(),
                    heading.about(),
                    access.organiser(),
                    access.organiser() ? baseUrl + "/clubs/join/" + heading.invitation() : null,
                    members(access, night),
                    access.organiser() ? removed(access) : List.of(),
                    ClubSharing.rulesOf(handle, access.club()),
                    ClubSharing.packsOf(access),
                    rooms.describe(ClubSharing.roomsOf(access)),
                    night,
                    Seasons.of(access));
        });
    }

    private List<ClubMember> members(ClubAccess access, @Nullable ClubNight night) {
        Set<String> online = presence.online(access);
        Set<String> blocked = access.blocked();
        return access
                .handle()
                .select(
                        "SELECT a.id, a.name, a.avatar, a.bot, organiser, coming, coming_at FROM club_roster JOIN account a ON a.id = account_id WHERE club_id = ? ORDER BY lower(a.name), a.id",
                        access.club())
                .map((row, context) -> {
                    User user = UserRows.read(row);
                    boolean shown = !blocked.contains(user.id());
                    boolean answered = night != null
                            && Objects.equals(Times.millis(row, "coming_at"), night.startsAt());
                    return new ClubMember(
                            user,
                            row.getBoolean("organiser"),
                            shown && online.contains(user.id()),
                            (shown && answered) ? row.getObject("coming", Boolean.class) : null);
                })
                .list()
                .stream()
                .sorted(Comparator.comparing(member -> !member.online()))
                .toList();
    }

    private static List<User> removed(ClubAccess access) {
        return access.handle()
                .select(
                        "SELECT a.id, a.name, a.avatar, a.bot FROM club_member JOIN account a ON a.id = account_id WHERE club_id = ? AND removed ORDER BY lower(a.name), a.id",
                        access.club())
                .map((row, context) -> UserRows.read(row))
                .list();
    }
}
