package parlor.server.social;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.protocol.server.Presence;
import parlor.server.messaging.client.ConnectionId;
import parlor.server.messaging.user.LocalUsers;
import parlor.server.messaging.user.UserCommand;
import parlor.server.time.TimeSource;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Predicate;

/** The people online at this server, and local delivery to them, all on one event loop. */
public final class UserDirectory implements LocalUsers {
    private static final Duration REFRESH_SPREAD = Duration.ofSeconds(30);

    private final Map<String, OnlineUser> people = new HashMap<>();
    private final ScheduledExecutorService loop;
    private volatile @Nullable Neighbourhood neighbourhood;

    public UserDirectory(ScheduledExecutorService loop) {
        this.loop = loop;
    }

    /**
     * Comes before the first command. It is a second step because the neighbourhood leads back
     * here.
     */
    public void open(Neighbourhood shared) {
        neighbourhood = shared;
    }

    @Override
    public void send(String user, UserCommand command) {
        loop.execute(() -> deliver(user, command));
    }

    @Override
    public void evict(Predicate<String> users) {
        loop.execute(() -> people.keySet().stream()
                .filter(users)
                .map(people::get)
                .toList()
                .forEach(OnlineUser::leave));
    }

    @Override
    public void disconnect(Predicate<ConnectionId> connections) {
        loop.execute(() -> people.values().forEach(person -> person.disconnect(connections)));
    }

    /** It first gives their connections time to come back, so that presence does not flicker. */
    @Override
    public void recheck(Predicate<String> users) {
        requireNonNull(neighbourhood)
                .networkTime()
                .schedule(
                        PresenceTracker.GRACE.toMillis(),
                        loop,
                        () -> people.values().forEach(person -> person.recheck(users)));
    }

    /** Has everyone read their contacts and invites again, a few at a time. */
    public void refreshAll() {
        TimeSource time = requireNonNull(neighbourhood).networkTime();
        loop.execute(() -> people.keySet()
                .forEach(user -> time.schedule(
                        Math.floorMod(user.hashCode(), REFRESH_SPREAD.toMillis()),
                        loop,
                        () -> deliver(user, new UserCommand.Refresh()))));
    }

    private void deliver(String user, UserCommand command) {
        Neighbourhood shared = requireNonNull(neighbourhood);
        if (command instanceof UserCommand.Connected) {
            people.computeIfAbsent(
                    user, id -> new OnlineUser(id, shared, loop, () -> people.remove(id)));
        }
        OnlineUser person = people.get(user);
        if (command instanceof UserCommand.InviteOffered offered) {
            shared.invites().offer(offered.sender(), offered.message(), person != null);
        } else if (command instanceof UserCommand.InviteUsed used) {
            shared.invites().settle(user, used);
        } else if (person != null) {
            person.handle(command);
        } else if (command instanceof UserCommand.StillThere question) {
            var offline = new UserCommand.FriendPresence(new Presence(user, false, false), false);
            shared.users().send(question.presence().user(), offline);
        }
    }
}
