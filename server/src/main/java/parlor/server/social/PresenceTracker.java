package parlor.server.social;

import parlor.protocol.server.ServerMessage;
import parlor.protocol.server.ServerMessage.Presence;
import parlor.server.messaging.user.UserCommand;
import parlor.server.messaging.user.UserSender;
import parlor.server.time.Alarm;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * One person's presence and their friends', kept in step by messages between those friends alone. A
 * change costs one message for each friend, however many people are online.
 */
final class PresenceTracker {
    /** Coming online shows at once; going waits this long, so that a reload does not flicker. */
    static final Duration GRACE = Duration.ofSeconds(3);

    /** From least present to most. */
    enum Status {
        OFFLINE,
        ONLINE,
        PLAYING
    }

    private final String user;
    private final UserSender users;
    private final Alarm grace;
    private final Consumer<ServerMessage> show;
    private final Runnable onGone;
    private final Map<String, Presence> friendsOnline = new HashMap<>();
    private Set<String> friends = Set.of();
    private Status actual = Status.OFFLINE;
    private Status announced = Status.OFFLINE;

    PresenceTracker(
            String user,
            UserSender users,
            Alarm grace,
            Consumer<ServerMessage> show,
            Runnable onGone) {
        this.user = user;
        this.users = users;
        this.grace = grace;
        this.show = show;
        this.onGone = onGone;
    }

    void setStatus(Status status) {
        boolean fell = status.compareTo(actual) < 0;
        actual = status;
        if (status.compareTo(announced) >= 0) {
            grace.cancel();
            announce();
        } else if (fell) {
            grace.set(GRACE.toMillis(), this::announce);
        }
    }

    private void announce() {
        if (actual != announced) {
            announced = actual;
            friends.forEach(friend -> tell(friend, false));
            if (announced == Status.OFFLINE) {
                onGone.run();
            }
        }
    }

    /** Both ends ask on learning of a friendship, so it does not matter which learns first. */
    void setFriends(Set<String> current) {
        current.stream()
                .filter(friend -> !friends.contains(friend))
                .forEach(friend -> tell(friend, true));
        friends = current;
        for (String former : List.copyOf(friendsOnline.keySet())) {
            if (!current.contains(former)) {
                note(new Presence(former, false, false));
            }
        }
    }

    void receive(UserCommand.FriendPresence news) {
        if (friends.contains(news.presence().user())) {
            note(news.presence());
            if (news.wantsReply()) {
                tell(news.presence().user(), false);
            }
        }
    }

    /**
     * Asks again for presence, since messages may have been lost while these users moved from one
     * node to another.
     */
    void recheck(Predicate<String> moved) {
        boolean hasMoved = moved.test(user);
        for (String friend : friends) {
            if (moved.test(friend)) {
                users.send(friend, new UserCommand.StillThere(own()));
            }
            if (hasMoved && !friendsOnline.containsKey(friend)) {
                show.accept(new Presence(friend, false, false));
            }
        }
    }

    void stop() {
        grace.cancel();
    }

    Collection<Presence> friendsOnline() {
        return friendsOnline.values();
    }

    private void note(Presence presence) {
        boolean changed = presence.online()
                ? !presence.equals(friendsOnline.put(presence.user(), presence))
                : friendsOnline.remove(presence.user()) != null;
        if (changed) {
            show.accept(presence);
        }
    }

    private void tell(String friend, boolean wantsReply) {
        users.send(friend, new UserCommand.FriendPresence(own(), wantsReply));
    }

    private Presence own() {
        return new Presence(user, announced != Status.OFFLINE, announced == Status.PLAYING);
    }
}
