package parlor.server.rooms.state;

import parlor.server.rooms.journal.RoomEvent;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The last states of a daily match, and how far each seat's player has seen. */
public final class RecentPlay {
    /** More than a hand of cards, which is more than three lapses can pass over. */
    private static final int STATES_KEPT = 64;

    private final NavigableMap<Integer, Object> statesByView = new TreeMap<>();
    private final Map<Integer, Integer> seenBySeat = new TreeMap<>();

    void add(int view, Object state) {
        statesByView.put(view, state);
        if (statesByView.size() > STATES_KEPT) {
            statesByView.pollFirstEntry();
        }
    }

    void apply(RoomEvent event) {
        if (event instanceof RoomEvent.Looked looked) {
            seenBySeat.put(looked.seat(), looked.view());
        } else if (event instanceof RoomEvent.Seated seated && seated.seat() != null) {
            seenBySeat.remove(seated.seat());
        } else if (event instanceof RoomEvent.MatchStarted) {
            clear();
        }
    }

    void clear() {
        statesByView.clear();
        seenBySeat.clear();
    }

    /** The {@code seq} of the last view that this seat's player saw; -1 for none. */
    public int seenBy(int seat) {
        return seenBySeat.getOrDefault(seat, -1);
    }

    /** The state that this seat's player last saw, and each since, as far as they are kept. */
    public List<Object> since(int seat) {
        return List.copyOf(statesByView.tailMap(seenBy(seat), true).values());
    }
}
