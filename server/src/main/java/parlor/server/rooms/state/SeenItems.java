package parlor.server.rooms.state;

import parlor.games.api.GameEvent;
import parlor.games.api.packs.ShowsPackItem;
import parlor.server.rooms.journal.RoomEvent;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The questions and pictures that a table has been shown from packs, in all its matches. */
public final class SeenItems {
    /** Over a day of questions without a break. Each checkpoint holds them all. */
    private static final int MOST = 5000;

    private final Set<String> items = new LinkedHashSet<>(0);

    void note(List<GameEvent> played) {
        for (GameEvent event : played) {
            if (event instanceof ShowsPackItem shown && shown.item() != null) {
                add(shown.item());
            }
        }
    }

    void add(String item) {
        items.remove(item);
        items.add(item);
        if (items.size() > MOST) {
            items.remove(items.iterator().next());
        }
    }

    public List<String> oldestFirst() {
        return List.copyOf(items);
    }

    List<RoomEvent> asEvents() {
        return items.isEmpty() ? List.of() : List.of(new RoomEvent.SeenCarried(oldestFirst()));
    }
}
