package parlor.server.rooms;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The rooms that keep stopping by themselves, as when a game throws on a timer. Its players would
 * otherwise load such a room again and again, and never be told why. Any thread may call it.
 */
final class Crashes {
    private static final int LIMIT = 3;
    private static final Duration REMEMBERED = Duration.ofMinutes(5);
    private static final Duration REFUSED = Duration.ofMinutes(1);

    private record Run(int count, long lastAt) {}

    private final Map<String, Run> byRoom = new ConcurrentHashMap<>();

    void add(String room, long nowMillis) {
        byRoom.values().removeIf(run -> nowMillis - run.lastAt() > REMEMBERED.toMillis());
        byRoom.merge(
                room, new Run(1, nowMillis), (run, one) -> new Run(run.count() + 1, nowMillis));
    }

    boolean isRefused(String room, long nowMillis) {
        Run run = byRoom.get(room);
        return run != null && run.count() >= LIMIT && nowMillis - run.lastAt() < REFUSED.toMillis();
    }
}
