package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

import parlor.protocol.EventFormat;
import parlor.protocol.User;

import java.util.List;

/**
 * A finished event, as an entry of a list.
 *
 * @param finishedAt in milliseconds since the Unix epoch
 * @param players how many lines its standings have
 * @param rank mine; absent unless I had a place at the end
 */
public record PastEvent(
        String id,
        String game,
        EventFormat format,
        long finishedAt,
        int rounds,
        int players,
        List<User> winners,
        @Nullable Integer rank) {}
