package parlor.server.rooms.state;

import parlor.protocol.User;
import parlor.server.rooms.journal.RoomEvent;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;

/** A room's recent chat. */
public final class Chat {
    public static final int LINES_KEPT = 50;

    private final Deque<RoomEvent.Said> lines = new ArrayDeque<>(0);
    private int firstNumber;

    void add(RoomEvent.Said line) {
        lines.addLast(line);
        if (lines.size() > LINES_KEPT) {
            lines.removeFirst();
        }
    }

    void clear(RoomEvent.ChatCleared cleared) {
        lines.clear();
        firstNumber = cleared.next();
    }

    /** Events that would rebuild this from nothing. */
    List<? extends RoomEvent> asEvents() {
        return lines.isEmpty() && firstNumber > 0
                ? List.of(new RoomEvent.ChatCleared(firstNumber))
                : recent();
    }

    /** Puts all that this user has said under this name and avatar. */
    void rename(User user) {
        credit(user.id(), line -> user);
    }

    void merge(RoomEvent.Merged merged) {
        credit(merged.guest(), line -> line.author().withId(merged.account()));
    }

    private void credit(String formerAuthor, Function<RoomEvent.Said, User> author) {
        List<RoomEvent.Said> before = recent();
        lines.clear();
        for (RoomEvent.Said line : before) {
            User user = line.user().equals(formerAuthor) ? author.apply(line) : line.author();
            lines.add(line.by(user));
        }
    }

    /** Whether this user has said anything that is kept under another name or avatar. */
    public boolean misnames(User user) {
        return lines.stream()
                .anyMatch(
                        line -> line.user().equals(user.id()) && !line.author().equals(user));
    }

    public int nextNumber() {
        return lines.isEmpty() ? firstNumber : lines.getLast().number() + 1;
    }

    /** Oldest first. */
    public List<RoomEvent.Said> recent() {
        return List.copyOf(lines);
    }
}
