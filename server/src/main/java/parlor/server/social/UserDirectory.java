package parlor.server.social;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.protocol.server.ServerMessage.Presence;
import parlor.server.dispatch.Dispatcher;
import parlor.server.messaging.client.ConnectionId;
import parlor.server.messaging.user.LocalUsers;
import parlor.server.messaging.user.UserCommand;
import parlor.server.messaging.user.UserSender;
import parlor.server.time.TimeSource;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Predicate;

/** The people online at this server, and local delivery to them, all on one event loop. */
public final class UserDirectory implements LocalUsers {
    private static final Duration REFRESH_SPREAD = Duration.ofSeconds(30);

    private final Map<String, OnlineUser> online = new ConcurrentHashMap<>();
    private final ScheduledExecutorService loop;
    private final TimeSource time;
    private volatile @Nullable OnlineUserFactory factory;
    private volatile @Nullable Invites invites;
    private volatile @Nullable UserSender allUsers;
    private volatile @Nullable Dispatcher notices;

    public UserDirectory(ScheduledExecutorService loop, TimeSource time) {
        this.loop = loop;
        this.time = time;
    }

    /**
     * Call this before the first command. These come late because each of them sends to this
     * directory.
     */
    public void open(
            OnlineUserFactory factory, Invites invites, Dispatcher notices, UserSender allUsers) {
        this.notices = notices;
        this.factory = factory;
        this.invites = invites;
        this.allUsers = allUsers;
    }

    @Override
    public void send(String user, UserCommand command) {
        loop.execute(() -> deliver(user, command));
    }

    @Override
    public void evict(Predicate<String> users) {
        loop.execute(() -> online.keySet().stream()
                .filter(users)
                .map(online::get)
                .toList()
                .forEach(OnlineUser::leave));
    }

    @Override
    public void disconnect(Predicate<ConnectionId> connections) {
        loop.execute(() -> online.values().forEach(person -> person.disconnect(connections)));
    }

    /** It first gives their connections time to come back, so that presence does not flicker. */
    @Override
    public void recheck(Predicate<String> users) {
        afterGrace(() -> online.values().forEach(person -> recheck(person, users)));
    }

    private void recheck(OnlineUser person, Predicate<String> moved) {
        if (!person.recheck(moved)) {
            afterGrace(() -> recheck(person, moved));
        }
    }

    private void afterGrace(Runnable task) {
        time.schedule(PresenceTracker.GRACE.toMillis(), loop, task);
    }

    /** Any thread may call it. */
    public int count() {
        return online.size();
    }

    /** Has everyone read their contacts and invites again, a few at a time. */
    public void refreshAll() {

        loop.execute(() -> online.keySet()
                .forEach(user -> time.schedule(
                        Math.floorMod(user.hashCode(), REFRESH_SPREAD.toMillis()),
                        loop,
                        () -> deliver(user, new UserCommand.Refresh()))));
    }

    private void deliver(String user, UserCommand command) {

        if (command instanceof UserCommand.Connected) {
            online.computeIfAbsent(
                    user, id -> requireNonNull(factory).create(id, loop, () -> online.remove(id)));
        }
        OnlineUser person = online.get(user);
        if (command instanceof UserCommand.InviteOffered offered) {
            requireNonNull(invites).offer(offered.sender(), offered.message(), person != null);
        } else if (command instanceof UserCommand.InviteUsed used) {
            requireNonNull(invites).finishAccepted(user, used);
        } else if (command instanceof UserCommand.NoticesDue) {
            requireNonNull(notices).serve(user, person != null && person.isLooking());
        } else if (person != null) {
            person.handle(command);
        } else if (command instanceof UserCommand.StillThere question) {
            var offline = new UserCommand.FriendPresence(new Presence(user, false, false), false);
            requireNonNull(allUsers).send(question.presence().user(), offline);
        }
    }
}
