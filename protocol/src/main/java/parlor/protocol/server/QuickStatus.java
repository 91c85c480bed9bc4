package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * How a quick table stands between matches, sent on joining and whenever that changes.
 *
 * @param ready the user ids of the players who want the next match
 * @param mayStart whether any of them may send {@code room.start} to play with bots, or alone
 */
@JsonTypeName("quick.status")
public record QuickStatus(
        String room,
        QuickStage stage,
        List<String> ready,
        boolean mayStart,
        @Nullable Countdown clock)
        implements ServerMessage {}
