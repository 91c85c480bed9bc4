package parlor.protocol.server;

import org.jspecify.annotations.Nullable;

/**
 * Which table of an event a room is. Both numbers count from 1.
 *
 * @param event its code; absent for an administrator who watches from the console
 */
public record EventSlot(@Nullable String event, int round, int table) {}
