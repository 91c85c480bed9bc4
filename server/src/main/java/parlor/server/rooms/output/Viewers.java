package parlor.server.rooms.output;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.server.CloseReason;
import parlor.protocol.server.ServerMessage;
import parlor.protocol.server.ServerMessage.RoomClosed;
import parlor.protocol.server.ServerMessage.RoomRenamed;
import parlor.protocol.server.ServerMessage.RoomView;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.client.ConnectionId;
import parlor.server.messaging.client.Delivery;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The connections that have a room open. One user may have several. A TV is among them, but is
 * nobody's presence: it makes no user online, and keeps no clock running.
 */
public final class Viewers {
    /** One connection, and what it has been sent. */
    public static final class Viewer {
        public final ConnectionId connection;
        public final String user;

        /** Who opened this TV; null for a person's own screen. */
        public final @Nullable User tvOwner;

        /** See {@link Caller#fromConsole}. */
        public final boolean fromConsole;

        /** See {@link Caller#baseUrl}. */
        public final String baseUrl;

        /** Has asked for the current info and view, whether or not they have changed. */
        public boolean justJoined = true;

        @Nullable
        public Integer seatShown;

        public boolean playingShown;

        /** What it was last shown as a spectator and as the host. */
        public @Nullable Record rolesShown;

        /** Whether it takes patches in place of views. */
        public final boolean patches;

        private boolean hidden;

        /** What its next patch applies to; null if it needs a whole view. */
        public @Nullable RoomView viewShown;

        private Viewer(Caller caller, String usualBaseUrl) {
            this.connection = caller.connection();
            this.user = caller.user().id();
            this.patches = caller.patches();
            this.fromConsole = caller.fromConsole();
            this.hidden = caller.hidden();
            this.tvOwner = caller.tv() ? caller.user() : null;
            this.baseUrl = requireNonNullElse(caller.baseUrl(), usualBaseUrl);
        }

        /** Whether a person has it before their eyes. */
        public boolean isLooking() {
            return !hidden && tvOwner == null;
        }
    }

    private final String roomCode;
    private final String baseUrl;
    private final Outbox outbox;
    private final Map<ConnectionId, Viewer> viewers = new LinkedHashMap<>();
    private final Map<String, Integer> connectionsByUser = new HashMap<>();

    public Viewers(String roomCode, String baseUrl, Outbox outbox) {
        this.baseUrl = baseUrl;
        this.roomCode = roomCode;
        this.outbox = outbox;
    }

    public void attach(Caller caller) {
        Viewer already = viewers.putIfAbsent(caller.connection(), new Viewer(caller, baseUrl));
        if (already != null) {
            already.justJoined = true;
            already.hidden = caller.hidden();
        } else {
            if (!caller.tv()) {
                connectionsByUser.merge(caller.user().id(), 1, Integer::sum);
            }
            outbox.send(caller.connection(), new Delivery.Attached(roomCode));
        }
    }

    public void detach(ConnectionId connection) {
        Viewer viewer = viewers.remove(connection);
        if (viewer != null) {
            if (viewer.tvOwner == null) {
                connectionsByUser.computeIfPresent(
                        viewer.user, (user, count) -> count == 1 ? null : count - 1);
            }
            outbox.send(connection, new Delivery.Detached(roomCode));
        }
    }

    /** Closes a user's own screens. Their TVs go on for the others, unless they were removed. */
    public void dismiss(String user, CloseReason reason) {
        dismiss(
                viewer -> viewer.user.equals(user)
                        && (viewer.tvOwner == null || reason == CloseReason.KICKED),
                reason);
    }

    /** Tells each of these connections why it will hear no more, and detaches it. */
    public void dismiss(Predicate<Viewer> chosen, CloseReason reason) {
        for (Viewer viewer : List.copyOf(viewers.values())) {
            if (chosen.test(viewer)) {
                outbox.send(viewer.connection, new RoomClosed(roomCode, reason));
                detach(viewer.connection);
            }
        }
    }

    /** Sends one person's words to everyone whom no block separates from them. */
    public void relay(Caller from, ServerMessage message) {
        relay(from, message, viewer -> true);
    }

    /** The same, among the chosen viewers. */
    public void relay(Caller from, ServerMessage message, Predicate<Viewer> chosen) {
        Delivery frame = outbox.frame(message);
        viewers.values().stream()
                .filter(viewer -> !from.blocks().separateFrom(viewer.user) && chosen.test(viewer))
                .forEach(viewer -> outbox.send(viewer.connection, frame));
    }

    public void announceName(User user) {
        Delivery frame = outbox.frame(new RoomRenamed(roomCode, user));
        viewers.keySet().forEach(connection -> outbox.send(connection, frame));
    }

    /** Null for a TV, and for a connection that is not here. */
    @Nullable
    public String userOf(ConnectionId connection) {
        Viewer viewer = viewers.get(connection);
        return viewer == null || viewer.tvOwner != null ? null : viewer.user;
    }

    public boolean has(ConnectionId connection) {
        return viewers.containsKey(connection);
    }

    /** The start of a link for a viewer who has none of their own. */
    public String baseUrl() {
        return baseUrl;
    }

    /** Who opened each TV. */
    public List<User> tvs() {
        return tvOwners(false);
    }

    /** Who is watching from the console. */
    public List<User> admins() {
        return tvOwners(true).stream().distinct().toList();
    }

    private List<User> tvOwners(boolean fromConsole) {
        return viewers.values().stream()
                .filter(viewer -> viewer.fromConsole == fromConsole)
                .map(viewer -> viewer.tvOwner)
                .filter(Objects::nonNull)
                .toList();
    }

    /** Has each TV sent the current view again. */
    public void refreshTvs() {
        viewers.values().forEach(viewer -> viewer.justJoined |= viewer.tvOwner != null);
    }

    /** Those who have the room open on a screen of their own. */
    public Set<String> online() {
        return Collections.unmodifiableSet(connectionsByUser.keySet());
    }

    public boolean isOnline(String user) {
        return connectionsByUser.containsKey(user);
    }

    public boolean isLooking(String user) {
        return isOnline(user)
                && viewers.values().stream()
                        .anyMatch(viewer -> viewer.isLooking() && viewer.user.equals(user));
    }

    public void setHidden(ConnectionId connection, boolean hidden) {
        Viewer viewer = viewers.get(connection);
        if (viewer != null) {
            viewer.hidden = hidden;
        }
    }

    public boolean isEmpty() {
        return viewers.isEmpty();
    }

    public Collection<Viewer> all() {
        return viewers.values();
    }

    public Set<ConnectionId> connections() {
        return viewers.keySet();
    }
}
