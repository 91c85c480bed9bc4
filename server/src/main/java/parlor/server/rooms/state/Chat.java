package parlor.server.rooms.state;

import static java.util.Objects.requireNonNullElse;

import parlor.protocol.User;
import parlor.server.rooms.journal.RoomEvent;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A room's recent chat. */
public final class Chat {
    public static final int LINES_KEPT = 50;

    private final Deque<RoomEvent.Said> lines = new ArrayDeque<>(0);

    /** By user, for the few who may not read all of it. */
    private final Map<String, RoomEvent.ChatWithheld> withheld = new TreeMap<>();

    void add(RoomEvent.Said line) {
        lines.addLast(line);
        if (lines.size() > LINES_KEPT) {
            lines.removeFirst();
        }
    }

    /** Follows each event, since any may change who takes part. */
    void apply(RoomEvent event, Predicate<String> takesPart) {
        if (event instanceof RoomEvent.ChatWithheld limit) {
            withheld.put(limit.user(), limit);
        } else if (event instanceof RoomEvent.Exited exited) {
            withheld.remove(exited.user());
        }
        withheld.replaceAll((user, limit) -> new RoomEvent.ChatWithheld(
                user,
                takesPart.test(user) ? requireNonNullElse(limit.before(), nextNumber()) : null));
    }

    /** Whether this member is sent nothing that is said while the table is private. */
    public boolean isAllWithheld(String user) {
        RoomEvent.ChatWithheld limit = withheld.get(user);
        return limit != null && limit.before() == null;
    }

    /** Whether the line with this number is kept from this member while the table is private. */
    public boolean isWithheld(String user, int number) {
        RoomEvent.ChatWithheld limit = withheld.get(user);
        return limit != null && (limit.before() == null || number < limit.before());
    }

    /** Events that would rebuild this from nothing. */
    List<RoomEvent> asEvents() {
        return Stream.<RoomEvent>concat(lines.stream(), withheld.values().stream())
                .toList();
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
        return lines.isEmpty() ? 0 : lines.getLast().number() + 1;
    }

    /** Oldest first. */
    public List<RoomEvent.Said> recent() {
        return List.copyOf(lines);
    }
}
