package parlor.protocol.clubs;

import org.jspecify.annotations.Nullable;

import parlor.protocol.EventFormat;

/**
 * A club's next night, until some hours after it has begun.
 *
 * @param format absent for a plain table
 * @param room the code of its table or event, which opens a quarter of an hour before
 */
public record ClubNight(
        String game,
        @Nullable EventFormat format,
        long startsAt,
        String timeZone,
        boolean weekly,
        @Nullable String room) {}
