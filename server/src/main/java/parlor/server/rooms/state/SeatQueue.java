package parlor.server.rooms.state;

import parlor.server.rooms.journal.RoomEvent;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Who is waiting for a seat, and how long those who have one have been playing. */
public final class SeatQueue {
    private final List<String> waiting = new ArrayList<>(0);
    private Map<String, Integer> streaks = Map.of();

    void apply(RoomEvent event, Seating seating) {
        if (event instanceof RoomEvent.Queued queued) {
            waiting.remove(queued.user());
            if (queued.place() != null) {
                waiting.add(queued.place(), queued.user());
            }
        } else if (event instanceof RoomEvent.Seated seated && seated.seat() != null) {
            waiting.remove(seated.user());
        } else if (event instanceof RoomEvent.Exited exited) {
            waiting.remove(exited.user());
        } else if (event instanceof RoomEvent.MatchEnded) {
            streaks = seating.players().values().stream()
                    .collect(Collectors.toUnmodifiableMap(user -> user, user -> streak(user) + 1));
        } else if (event instanceof RoomEvent.Merged merged) {
            List<String> once = waiting.stream()
                    .map(merged::follow)
                    .distinct()
                    .filter(user -> seating.seatOf(user) == null)
                    .toList();
            waiting.clear();
            waiting.addAll(once);
            streaks = streaks.entrySet().stream()
                    .collect(Collectors.toUnmodifiableMap(
                            streak -> merged.follow(streak.getKey()),
                            Map.Entry::getValue,
                            Math::max));
        } else if (event instanceof RoomEvent.StreaksCarried carried) {
            streaks = carried.streaks();
        }
    }

    /** Events that would rebuild this from nothing. */
    List<RoomEvent> asEvents() {
        var events = new ArrayList<RoomEvent>();
        for (int place = 0; place < waiting.size(); place++) {
            events.add(new RoomEvent.Queued(waiting.get(place), place));
        }
        if (!streaks.isEmpty()) {
            events.add(new RoomEvent.StreaksCarried(streaks));
        }
        return events;
    }

    /** User ids, the next to sit first. */
    public List<String> waiting() {
        return List.copyOf(waiting);
    }

    public boolean has(String user) {
        return waiting.contains(user);
    }

    /** How many matches in a row this user has just played; 0 if they missed the last. */
    public int streak(String user) {
        return streaks.getOrDefault(user, 0);
    }
}
