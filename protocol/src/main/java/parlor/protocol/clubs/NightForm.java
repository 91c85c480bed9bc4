package parlor.protocol.clubs;

import org.jspecify.annotations.Nullable;

import parlor.protocol.EventFormat;

/**
 * Plans a club's night, in place of any other.
 *
 * @param format absent for a plain table
 * @param timeZone an IANA name, by whose clocks a weekly night keeps its hour
 */
public record NightForm(
        String game,
        @Nullable EventFormat format,
        long startsAt,
        String timeZone,
        boolean weekly) {}
