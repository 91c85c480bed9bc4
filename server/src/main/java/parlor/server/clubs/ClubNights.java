package parlor.server.clubs;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.protocol.NoticeKind;
import parlor.protocol.User;
import parlor.protocol.clubs.AnswerForm;
import parlor.protocol.clubs.ClubNight;
import parlor.protocol.clubs.NightForm;
import parlor.server.catalog.GameCatalog;
import parlor.server.catalog.HostedGame;
import parlor.server.errors.Refusal;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.room.RoomStore;
import parlor.server.storage.UserRows;
import parlor.server.time.TimeSource;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * Plans a club's nights, asks who will come, and opens each one's room so that nobody has to. Every
 * method blocks.
 */
public record ClubNights(
        Jdbi jdbi,
        GameCatalog games,
        RoomStore rooms,
        ClubNotices notices,
        RateLimits limits,
        TimeSource time) {
    private static final Logger LOG = LoggerFactory.getLogger(ClubNights.class);

    private static final Duration FURTHEST_AHEAD = Duration.ofDays(90);
    private static final Duration ASKED_BEFORE = Duration.ofDays(2);
    private static final Duration OPENED_BEFORE = Duration.ofMinutes(15);

    /** The answers stand unless the time has changed. */
    void plan(ClubAccess access, NightForm form) {
        access.requireOrganiser();
        HostedGame game = games.require(rooms.requireGame(form.game()));
        if (form.format() != null && !game.eventFormats().contains(form.format())) {
            throw new Refusal(
                    "bad_option", game.spec().name() + " cannot be played in that kind of event.");
        } else if (!ZoneId.getAvailableZoneIds().contains(form.timeZone())) {
            throw new Refusal(
                    "malformed", "\"timeZone\" must be an IANA name, such as Europe/London.");
        }
        Instant at = Instant.ofEpochMilli(form.startsAt());
        Optional<ClubNight> before =
                Night.of(access.handle(), access.club()).flatMap(night -> night.shown(time.now()));
        boolean sameTime =
                before.filter(night -> night.startsAt() == form.startsAt()).isPresent();
        if (!sameTime && !at.isAfter(time.now())) {
            throw new Refusal("bad_time", "That time has passed.");
        } else if (at.isAfter(time.now().plus(FURTHEST_AHEAD))) {
            throw new Refusal(
                    "bad_time",
                    "A night can be planned at most " + FURTHEST_AHEAD.toDays() + " days ahead.");
        }
        limits.spend(Rate.CLUB_NIGHTS, access.club().toString());
        access.handle()
                .createUpdate("""
                INSERT INTO club_night AS n (club_id, game, format, first_at, time_zone, weekly, asked_for)
                VALUES (:club, :game, :format, CAST(:first AS timestamp), :zone, :weekly, :at)
                ON CONFLICT (club_id) DO UPDATE
                SET (game, format, first_at, time_zone, weekly, asked_for) = (:game, :format, excluded.first_at, :zone, :weekly, :at),
                    opened_for = CASE WHEN (n.opened_for, n.game, n.format) IS NOT DISTINCT FROM (:at, excluded.game, excluded.format) THEN n.opened_for END""")
                .bind("club", access.club())
                .bind("game", game.id())
                .bind("format", form.format() == null ? null : form.format().name())
                .bind(
                        "first",
                        LocalDateTime.ofInstant(at, ZoneId.of(form.timeZone())).toString())
                .bind("zone", form.timeZone())
                .bind("weekly", form.weekly())
                .bind("at", at)
                .execute();
        if (at.isAfter(time.now())
                && !(sameTime
                        && before.orElseThrow().game().equals(game.id())
                        && before.orElseThrow().format() == form.format())) {
            notices.tell(
                    access.handle(),
                    Night.of(access.handle(), access.club()).orElseThrow(),
                    at,
                    NoticeKind.CLUB_NIGHT,
                    ClubNotices.Audience.ALL,
                    access.me());
        }
    }

    void callOff(ClubAccess access) {
        access.requireOrganiser();
        Night.of(access.handle(), access.club())
                .ifPresent(night -> night.next(time.now())
                        .filter(time.now()::isBefore)
                        .ifPresent(at -> notices.tell(
                                access.handle(),
                                night,
                                at,
                                NoticeKind.CLUB_NIGHT_OFF,
                                ClubNotices.Audience.ALL,
                                access.me())));
        access.handle().execute("DELETE FROM club_night WHERE club_id = ?", access.club());
    }

    /** It names the night, so that it is never taken for an answer to another. */
    void answer(ClubAccess access, AnswerForm form) {
        Instant at = Night.of(access.handle(), access.club())
                .flatMap(night -> night.next(time.now()))
                .filter(next -> next.toEpochMilli() == form.startsAt())
                .orElseThrow(() -> new Refusal(
                        "not_planned", "That night has passed, been moved or been called off."));
        access.handle()
                .execute(
                        "UPDATE club_member SET coming = ?, coming_at = ? WHERE club_id = ? AND account_id = ?",
                        form.coming(),
                        at,
                        access.club(),
                        access.me());
    }

    /** Does what is due for every club. */
    public void attendToAll() {
        for (Night night : jdbi.withHandle(Night::all)) {
            Instant at = night.next(time.now()).orElse(null);
            if (at != null && isWithin(OPENED_BEFORE, at) && !at.equals(night.openedFor())) {
                ifUnchanged(night, transaction -> open(transaction, night, at));
            } else if (at != null && isWithin(ASKED_BEFORE, at) && !at.equals(night.askedFor())) {
                ifUnchanged(night, transaction -> ask(transaction, night, at));
            }
        }
    }

    private boolean isWithin(Duration ahead, Instant at) {
        return !time.now().plus(ahead).isBefore(at);
    }

    private void ifUnchanged(Night night, Consumer<Handle> work) {
        jdbi.useTransaction(transaction -> {
            transaction.execute("SELECT FROM club WHERE id = ? FOR NO KEY UPDATE", night.club());
            if (Night.of(transaction, night.club()).equals(Optional.of(night))) {
                work.accept(transaction);
            }
        });
    }

    private void ask(Handle transaction, Night night, Instant at) {
        transaction.execute(
                "UPDATE club_night SET asked_for = ? WHERE club_id = ?", at, night.club());
        notices.tell(
                transaction,
                night,
                at,
                NoticeKind.CLUB_NIGHT,
                ClubNotices.Audience.UNDECIDED,
                null);
    }

    /**
     * The room joins this transaction, so it is made once. Its host is an organiser who is coming,
     * if one is.
     */
    private void open(Handle transaction, Night night, Instant at) {
        String code = transaction
                .select("""
                SELECT a.id, a.name, a.avatar, a.bot FROM club_roster JOIN account a ON a.id = account_id
                WHERE club_id = ? AND organiser
                ORDER BY CASE WHEN coming_at = ? THEN CASE WHEN coming THEN -1 ELSE 1 END ELSE 0 END, number LIMIT 1""", night.club(), at)
                .map((row, context) -> UserRows.read(row))
                .findOne()
                .flatMap(host -> openFor(transaction, host, night))
                .orElse(null);
        transaction
                .createUpdate("""
                WITH listed AS (INSERT INTO club_room (room_id, club_id, counts) SELECT id, :club, true FROM room WHERE code = :code RETURNING room_id)
                UPDATE club_night SET asked_for = :at, opened_for = :at, room_id = (SELECT room_id FROM listed) WHERE club_id = :club""")
                .bind("club", night.club())
                .bind("code", code)
                .bind("at", at)
                .execute();
        notices.tell(
                transaction,
                Night.of(transaction, night.club()).orElseThrow(),
                at,
                NoticeKind.REMINDER,
                ClubNotices.Audience.NOT_REFUSED,
                null);
    }

    private Optional<String> openFor(Handle transaction, User host, Night night) {
        try {
            return Optional.of(rooms.open(
                    host,
                    UUID.randomUUID().toString(),
                    night.game(),
                    ClubSharing.rulesOf(transaction, night.club())
                            .getOrDefault(night.game(), Map.of()),
                    night.format()));
        } catch (Refusal refusal) {
            // The reminder then leads to the club's page, where anyone can open another game.
            LOG.warn("Cannot open the night of club {}: {}", night.club(), refusal.getMessage());
            return Optional.empty();
        }
    }
}
