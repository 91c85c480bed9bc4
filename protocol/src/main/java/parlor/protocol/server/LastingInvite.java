package parlor.protocol.server;

import org.jspecify.annotations.Nullable;

/**
 * What is known of an invite that lasts a day or more.
 *
 * @param ageMillis how long ago it was sent
 * @param room the code of its table, which only the sender is told
 * @param turnHours present if that is a daily table
 * @param startsAt when that table is planned for, in milliseconds since the Unix epoch
 */
public record LastingInvite(
        long ageMillis,
        @Nullable String room,
        @Nullable Integer turnHours,
        @Nullable Long startsAt) {}
