package parlor.protocol.server;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * One table of an event's round, which anyone in the event may watch.
 *
 * @param points by seat, once it has finished; empty if it ended with nothing played
 * @param winners the seats that won, or in a knockout that go on
 */
public record EventTable(
        String room, String roomId, @Nullable List<Integer> points, List<Integer> winners) {}
