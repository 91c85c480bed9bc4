package parlor.protocol;

import org.jspecify.annotations.Nullable;

import java.time.Duration;
import java.time.Instant;

/** How long the time that a game is planned for matters, to its table and to its invites. */
public final class PlannedTime {
    /** A planned time is shown, and keeps its table, for this long after it has come. */
    public static final Duration LINGERS = Duration.ofHours(1);

    private PlannedTime() {}

    /** The planned time, or null once it no longer matters. */
    public static @Nullable Instant upcoming(@Nullable Instant planned, Instant now) {
        return planned != null && now.isBefore(planned.plus(LINGERS)) ? planned : null;
    }
}
