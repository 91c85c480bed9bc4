package parlor.protocol;

import org.jspecify.annotations.Nullable;

/**
 * Something that happened while a person may not have been looking. It never holds anything of a
 * game but its name.
 *
 * @param tag shared by notices that replace one another
 * @param url a path on this server
 * @param from who caused it, if anyone did
 * @param at in milliseconds since the Unix epoch
 * @param startsAt the planned time that the body gives, for a page to show in its own time zone
 * @param silent whether its kind is switched off, or it came in quiet hours
 */
public record Notice(
        String id,
        NoticeKind kind,
        String tag,
        String title,
        String body,
        String url,
        @Nullable User from,
        long at,
        @Nullable Long startsAt,
        boolean unread,
        boolean silent) {}
