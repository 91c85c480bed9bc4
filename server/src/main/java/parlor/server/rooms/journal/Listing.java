package parlor.server.rooms.journal;

import parlor.protocol.server.RoomStatus;

import java.util.Map;

/**
 * What is copied out of a room's journal, so that rooms can be listed without loading them.
 *
 * @param players user ids by seat
 */
public record Listing(RoomStatus status, boolean hasPassword, Map<Integer, String> players) {}
