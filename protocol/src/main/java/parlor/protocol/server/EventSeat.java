package parlor.protocol.server;

import org.jspecify.annotations.Nullable;

/**
 * The viewer's own part in an event.
 *
 * @param room my table, until it has finished; absent while I sit out, and between rounds
 */
public record EventSeat(@Nullable String room, @Nullable String roomId) {}
