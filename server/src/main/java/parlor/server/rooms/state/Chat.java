package parlor.server.rooms.state;

import parlor.server.rooms.journal.RoomEvent;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** A room's recent chat. */
public final class Chat {
    private static final int LINES_KEPT = 50;

    private final Deque<RoomEvent.Said> lines = new ArrayDeque<>(0);

    void add(RoomEvent.Said line) {
        lines.addLast(line);
        if (lines.size() > LINES_KEPT) {
            lines.removeFirst();
        }
    }

    public int nextNumber() {
        return lines.isEmpty() ? 0 : lines.getLast().number() + 1;
    }

    /** Oldest first. */
    public List<RoomEvent.Said> recent() {
        return List.copyOf(lines);
    }
}
