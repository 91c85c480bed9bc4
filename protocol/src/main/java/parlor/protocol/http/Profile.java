package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;

import java.util.List;

/**
 * How someone is doing.
 *
 * @param joinedAt in milliseconds since the Unix epoch
 * @param games one for each game that they have played
 * @param username given if it is not also their display name
 */
public record Profile(
        User user,
        boolean guest,
        long joinedAt,
        List<GameStats> games,
        @Nullable String username) {}
