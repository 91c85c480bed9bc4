package parlor.server.notices;

import parlor.protocol.http.NoticeSettings;

import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Optional;

/** The part of each day, by a person's own clock, in which nothing is sent to them. */
public record QuietHours(LocalTime from, LocalTime until, ZoneId zone) {
    public static Optional<QuietHours> in(NoticeSettings settings) {
        return settings.quietFrom() == null || settings.quietUntil() == null
                ? Optional.empty()
                : Optional.of(new QuietHours(
                        LocalTime.parse(settings.quietFrom()),
                        LocalTime.parse(settings.quietUntil()),
                        ZoneId.of(settings.timeZone())));
    }

    /** When the quiet that holds at this moment ends; empty if none does. */
    public Optional<Instant> endAfter(Instant now) {
        ZonedDateTime here = now.atZone(zone);
        boolean begun = !here.toLocalTime().isBefore(from);
        boolean ended = !here.toLocalTime().isBefore(until);
        boolean quiet = from.isBefore(until) ? begun && !ended : begun || !ended;
        // Where clocks go back and the time comes twice, the offset in force now is kept.
        return quiet
                ? Optional.of(ZonedDateTime.ofLocal(
                                here.toLocalDate().plusDays(ended ? 1 : 0).atTime(until),
                                zone,
                                here.getOffset())
                        .toInstant())
                : Optional.empty();
    }
}
