package parlor.server.admin;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Restriction;
import parlor.server.errors.Refusal;
import parlor.server.text.Text;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;

/**
 * A mute or a ban as it was asked for, checked.
 *
 * @param length null for no end
 * @param hold how long sign-ups are held from the person's address; null for not at all
 */
public record Sanction(
        @Nullable String reason,
        @Nullable Duration length,
        @Nullable Duration hold,
        boolean keepsEnd) {
    private static final int MAX_REASON_LENGTH = 300;
    private static final int MOST_DAYS = 3650;

    /** An address may be a whole school's, and soon becomes someone else's. */
    private static final int MOST_DAYS_HELD = 30;

    /** Throws {@code invalid_form}. A reason may be absent, but not blank. */
    public static Sanction of(
            @Nullable String reason,
            @Nullable Integer days,
            @Nullable Integer hours,
            @Nullable Integer holdDays) {
        Duration length = Duration.ofDays(count("days", days, MOST_DAYS))
                .plusHours(count("hours", hours, MOST_DAYS * 24));
        return new Sanction(
                reason == null ? null : Text.field("reason", "A reason", reason, MAX_REASON_LENGTH),
                length.isZero() ? null : length,
                holdDays == null
                        ? null
                        : Duration.ofDays(count("holdDays", holdDays, MOST_DAYS_HELD)),
                false);
    }

    private static int count(String field, @Nullable Integer given, int most) {
        if (given != null && (given < 1 || given > most)) {
            String what = field.equals("holdDays")
                    ? "An address can be held for 1 to %d days."
                    : "The number of " + field + " must be from 1 to %d. Leave it out for no end.";
            throw Refusal.ofFields("invalid_form", Map.of(field, what.formatted(most)));
        }
        return requireNonNullElse(given, 0);
    }

    Sanction keepingEnd() {
        return new Sanction(reason, null, hold, true);
    }

    Restriction from(Instant now, @Nullable Restriction replaced) {
        if (!keepsEnd) {
            return new Restriction(
                    reason, length == null ? null : now.plus(length).toEpochMilli());
        }
        if (replaced == null) {
            throw new Refusal(
                    "bad_user", "It has ended meanwhile. Choose how long a new one lasts.");
        }
        return new Restriction(reason, replaced.until());
    }

    /** For the audit log. */
    String describe() {
        return (keepsEnd ? "With the same end" : length == null ? "With no end" : inWords(length))
                + (reason == null ? "" : ": " + reason);
    }

    static String inWords(Duration length) {
        boolean wholeDays = length.toHoursPart() == 0;
        long count = wholeDays ? length.toDays() : length.toHours();
        return "For " + count + (wholeDays ? " day" : " hour") + (count == 1 ? "" : "s");
    }
}
