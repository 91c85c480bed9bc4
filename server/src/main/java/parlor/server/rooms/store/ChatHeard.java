package parlor.server.rooms.store;

import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.state.Chat;

import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Works out from a room's events which lines of chat one person was there for, with the backlog
 * that they got on coming in.
 */
final class ChatHeard {
    static final List<Class<? extends RoomEvent>> KINDS = List.of(
            RoomEvent.Said.class,
            RoomEvent.ChatCleared.class,
            RoomEvent.Entered.class,
            RoomEvent.Exited.class,
            RoomEvent.Merged.class,
            RoomEvent.Forgotten.class);

    private final String user;
    private final TreeMap<Integer, RoomEvent.Said> lines = new TreeMap<>();
    private final Set<Integer> heard = new TreeSet<>();
    private int backlogFrom;
    private boolean present;
    private boolean everPresent;

    ChatHeard(String user, List<RoomEvent> events) {
        this.user = user;
        events.forEach(this::apply);
    }

    private void apply(RoomEvent event) {
        if (event instanceof RoomEvent.Said said) {
            lines.putIfAbsent(said.number(), said);
            if (present) {
                heard.add(said.number());
            }
        } else if (event instanceof RoomEvent.ChatCleared cleared) {
            backlogFrom = cleared.next();
        } else if (event instanceof RoomEvent.Entered entered && entered.user().equals(user)) {
            arrive();
        } else if (event instanceof RoomEvent.Exited exited && exited.user().equals(user)) {
            present = false;
        } else if (event instanceof RoomEvent.Forgotten gone) {
            lines.replaceAll((number, line) ->
                    line.user().equals(gone.user()) ? line.by(gone.nameless()) : line);
        } else if (event instanceof RoomEvent.Merged merged) {
            lines.replaceAll(
                    (number, line) -> line.by(line.author().withId(merged.follow(line.user()))));
            if (merged.account().equals(user)) {
                arrive();
            }
        }
    }

    private void arrive() {
        present = true;
        everPresent = true;
        lines.tailMap(backlogFrom, true).descendingKeySet().stream()
                .limit(Chat.LINES_KEPT)
                .forEach(heard::add);
    }

    boolean wasThere() {
        return everPresent;
    }

    /** Oldest first. It can be more than the room keeps, so a flood of chat washes no line away. */
    List<RoomEvent.Said> lines() {
        return lines.values().stream()
                .filter(line -> heard.contains(line.number()))
                .toList();
    }
}
