package parlor.server.social;

import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.protocol.Codec;
import parlor.protocol.Relation;
import parlor.protocol.server.ServerMessage;
import parlor.protocol.server.ServerMessage.Contacts;
import parlor.protocol.server.ServerMessage.Notices;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.client.ClientSender;
import parlor.server.messaging.client.ConnectionId;
import parlor.server.messaging.client.Delivery;
import parlor.server.messaging.user.UserCommand;
import parlor.server.social.ContactLoader.Stored;
import parlor.server.storage.Database;
import parlor.server.time.Alarm;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * One user while they are online: it keeps all their connections told of their contacts, their
 * friends' presence, their invites and their notices. It reaches other users only by sending them
 * commands.
 */
final class OnlineUser {
    private static final Logger LOG = LoggerFactory.getLogger(OnlineUser.class);
    private static final Duration LOAD_RETRY = Duration.ofSeconds(2);

    private final String user;
    private final ContactLoader loader;
    private final ClientSender clients;
    private final Codec codec;
    private final ScheduledExecutorService loop;
    private final Runnable onGone;
    private final PresenceTracker presence;
    private final InviteInbox invites;
    private final Alarm reload;

    /** For each connection, whether it has a match open. */
    private final Map<ConnectionId, Boolean> connections = new HashMap<>(2);

    private final Set<ConnectionId> hidden = new HashSet<>(0);
    private @Nullable Stored stored;
    private boolean guest;
    private boolean loading;
    private boolean stale;
    private boolean gone;

    OnlineUser(
            String user,
            ScheduledExecutorService loop,
            Runnable onGone,
            OnlineUserFactory factory) {
        this.user = user;
        this.loop = loop;
        this.loader = factory.loader();
        this.clients = factory.clients();
        this.codec = factory.codec();
        this.onGone = onGone;
        this.presence = factory.newPresenceTracker(user, loop, this::show, this::leave);
        this.invites = factory.newInviteInbox(user, this::asNow);
        this.reload = factory.newReloadAlarm(loop);
    }

    void handle(UserCommand command) {
        if (command instanceof UserCommand.Connected connected) {
            connections.put(connected.connection(), false);
            guest = connected.guest();
            if (stored != null) {
                sendInitialState(connected.connection(), stored);
            } else if (!loading) {
                refresh();
            }
        } else if (command instanceof UserCommand.Playing playing) {
            connections.replace(playing.connection(), playing.playing());
        } else if (command instanceof UserCommand.Disconnected disconnected) {
            connections.remove(disconnected.connection());
            hidden.remove(disconnected.connection());
        } else if (command instanceof UserCommand.Hidden page) {
            if (page.hidden()) {
                hidden.add(page.connection());
            } else {
                hidden.remove(page.connection());
            }
        } else if (command instanceof UserCommand.FriendPresence news) {
            presence.receive(news);
        } else if (command instanceof UserCommand.StillThere question) {
            presence.receive(new UserCommand.FriendPresence(question.presence(), true));
        } else if (command instanceof UserCommand.InviteMade made) {
            invites.noteSender(made.invite(), made.sender());
        } else if (command instanceof UserCommand.Refresh) {
            refresh();
        }
        presence.setStatus(status());
    }

    void disconnect(Predicate<ConnectionId> lost) {
        connections.keySet().removeIf(lost);
        hidden.removeIf(lost);
        presence.setStatus(status());
    }

    private Optional<Caller> asNow(Caller earlier) {
        return connections.containsKey(earlier.connection())
                ? Optional.of(earlier.withHidden(hidden.contains(earlier.connection())))
                : Optional.empty();
    }

    /** Whether any of their pages is in sight. */
    boolean isLooking() {
        return !hidden.containsAll(connections.keySet());
    }

    /** Returns false if it must be asked again, because the contacts are not loaded yet. */
    boolean recheck(Predicate<String> moved) {
        if (stored != null) {
            presence.recheck(moved);
        }
        return stored != null || gone;
    }

    private PresenceTracker.Status status() {
        if (connections.isEmpty()) {
            return PresenceTracker.Status.OFFLINE;
        }
        return connections.containsValue(true)
                ? PresenceTracker.Status.PLAYING
                : PresenceTracker.Status.ONLINE;
    }

    /** One load at a time, and another after it if anything changed meanwhile. */
    private void refresh() {
        stale = loading;
        if (loading) {
            return;
        }
        loading = true;
        loader.load(
                user,
                loaded -> afterLoad(() -> update(loaded)),
                failure -> afterLoad(() -> {
                    if (!Database.isOutage(failure)) {
                        LOG.warn("Cannot load the contacts of {}", user, failure);
                    }
                    reload.set(LOAD_RETRY.toMillis(), this::refresh);
                }));
    }

    private void afterLoad(Runnable task) {
        loop.execute(() -> {
            loading = false;
            if (!gone) {
                task.run();
                if (stale) {
                    refresh();
                }
            }
        });
    }

    private void update(Stored loaded) {
        Stored before = stored;
        stored = loaded;
        List<ServerMessage> news = invites.update(loaded.invites());
        // First, so that whoever has heard of an invite can rely on its expiry being timed.
        invites.millisToNextExpiry()
                .ifPresentOrElse(millis -> reload.set(millis, this::refresh), reload::cancel);
        if (before == null) {
            connections.keySet().forEach(connection -> sendInitialState(connection, loaded));
        } else {
            if (!loaded.blocks().equals(before.blocks())) {
                deliver(new Delivery.Restrict(loaded.blocks()));
            }
            if (!loaded.contacts().equals(before.contacts())) {
                show(new Contacts(loaded.contacts()));
            }
            news.forEach(this::show);
            if (!loaded.notices().equals(before.notices())) {
                show(new Notices(loaded.notices(), true));
            }
        }
        presence.setFriends(loaded.contacts().stream()
                .filter(contact -> contact.relation() == Relation.FRIEND)
                .map(contact -> contact.user().id())
                .collect(Collectors.toUnmodifiableSet()));
    }

    private void sendInitialState(ConnectionId connection, Stored known) {
        var initialState = new ArrayList<Delivery>(List.of(new Delivery.Restrict(known.blocks())));
        if (!guest || !known.contacts().isEmpty()) {
            initialState.add(frame(new Contacts(known.contacts())));
        }
        presence.friendsOnline().forEach(friend -> initialState.add(frame(friend)));
        invites.summary().forEach(invite -> initialState.add(frame(invite)));
        if (!known.notices().isEmpty()) {
            initialState.add(frame(new Notices(known.notices(), false)));
        }
        clients.deliver(connection, initialState);
    }

    private void show(ServerMessage message) {
        deliver(frame(message));
    }

    private void deliver(Delivery delivery) {
        connections.keySet().forEach(connection -> clients.deliver(connection, List.of(delivery)));
    }

    private Delivery frame(ServerMessage message) {
        return new Delivery.Frame(codec.encode(message));
    }

    void leave() {
        gone = true;
        presence.stop();
        reload.cancel();
        onGone.run();
    }
}
