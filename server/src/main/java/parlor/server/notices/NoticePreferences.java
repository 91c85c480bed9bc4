package parlor.server.notices;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import parlor.protocol.NoticeKind;
import parlor.protocol.User;
import parlor.protocol.http.NoticeSettings;
import parlor.server.errors.Refusal;
import parlor.server.text.Digests;

import java.security.SecureRandom;
import java.time.DateTimeException;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;

/** Checks and stores which notices people want, and when. Every method blocks. */
public final class NoticePreferences {
    static final String DEFAULT_ZONE = "UTC";

    private static final NoticeSettings DEFAULTS =
            new NoticeSettings(List.of(), null, null, DEFAULT_ZONE, false);

    private final Jdbi jdbi;
    private final SecureRandom random = new SecureRandom();

    public NoticePreferences(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    public NoticeSettings of(User user) {
        return jdbi.withHandle(handle -> of(handle, UUID.fromString(user.id())));
    }

    public static NoticeSettings of(Handle handle, UUID user) {
        return handle.select("""
                        SELECT muted, left(CAST(quiet_from AS text), 5), left(CAST(quiet_until AS text), 5), time_zone, by_mail
                        FROM notice_setting WHERE account_id = ?""", user)
                .map((row, context) -> new NoticeSettings(
                        Stream.of((String[]) row.getArray(1).getArray())
                                .map(NoticeKind::valueOf)
                                .toList(),
                        row.getString(2),
                        row.getString(3),
                        row.getString(4),
                        row.getBoolean(5)))
                .findOne()
                .orElse(DEFAULTS);
    }

    public void save(User user, NoticeSettings wanted) {
        LocalTime from = timeOfDay("quietFrom", wanted.quietFrom());
        LocalTime until = timeOfDay("quietUntil", wanted.quietUntil());
        if ((from == null) != (until == null) || (from != null && from.equals(until))) {
            throw invalid(
                    "quietUntil", "Quiet hours need a start, and an end that differs from it.");
        } else if (wanted.muted().stream().anyMatch(Objects::isNull)) {
            throw invalid("muted", "\"muted\" must list kinds of notice.");
        }
        String zone = zone(wanted.timeZone());
        jdbi.useHandle(handle -> handle.execute(
                """
                INSERT INTO notice_setting (account_id, muted, quiet_from, quiet_until, time_zone, by_mail, unsubscribe_token)
                VALUES (?, ?, CAST(? AS time), CAST(? AS time), ?, ?, ?)
                ON CONFLICT (account_id) DO UPDATE SET (muted, quiet_from, quiet_until, time_zone, by_mail) =
                    (excluded.muted, excluded.quiet_from, excluded.quiet_until, excluded.time_zone, excluded.by_mail)""",
                user,
                wanted.muted().stream().distinct().map(NoticeKind::name).toArray(String[]::new),
                Objects.toString(from, null),
                Objects.toString(until, null),
                zone,
                wanted.byMail(),
                Digests.randomToken(random)));
    }

    /** Switches mail off for whoever has this token, and says whether anyone has. */
    public boolean unsubscribe(String token) {
        return token.matches("[\\w-]+")
                && jdbi.withHandle(handle -> handle.execute(
                                "UPDATE notice_setting SET by_mail = false WHERE unsubscribe_token = ?",
                                token))
                        == 1;
    }

    private static @Nullable LocalTime timeOfDay(String field, @Nullable String typed) {
        if (typed != null && !typed.matches("([01]?\\d|2[0-3]):[0-5]\\d")) {
            throw invalid(field, "A time of day looks like 07:30 or 22:00.");
        }
        return typed == null ? null : LocalTime.parse(typed.length() == 4 ? "0" + typed : typed);
    }

    private static String zone(String typed) {
        try {
            return ZoneId.of(typed.strip()).getId();
        } catch (DateTimeException unknown) {
            throw invalid(
                    "timeZone",
                    "This server knows no such time zone. One looks like Europe/Lisbon.");
        }
    }

    private static Refusal invalid(String field, String problem) {
        return Refusal.ofFields("invalid_form", Map.of(field, problem));
    }
}
