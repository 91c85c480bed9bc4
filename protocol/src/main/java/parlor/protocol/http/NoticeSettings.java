package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

import parlor.protocol.NoticeKind;

import java.util.List;

/**
 * Which notices leave the page, and when. All of them reach the inbox.
 *
 * @param muted the kinds that are neither pushed nor mailed
 * @param quietFrom as {@code 22:00}; absent, with {@code quietUntil}, for no quiet hours
 * @param timeZone an IANA name, for quiet hours and for the times in notices
 * @param byMail whether what stays unread is mailed to a confirmed address
 */
public record NoticeSettings(
        List<NoticeKind> muted,
        @Nullable String quietFrom,
        @Nullable String quietUntil,
        String timeZone,
        boolean byMail) {}
