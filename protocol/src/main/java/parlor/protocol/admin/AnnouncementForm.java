package parlor.protocol.admin;

import org.jspecify.annotations.Nullable;

/**
 * Something to tell everyone.
 *
 * @param minutes how long it is shown; 15 unless given
 */
public record AnnouncementForm(
        @Nullable String text, @Nullable Integer minutes) {}
