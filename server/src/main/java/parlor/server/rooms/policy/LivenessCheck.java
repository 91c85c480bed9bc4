package parlor.server.rooms.policy;

import parlor.server.messaging.client.Caller;
import parlor.server.messaging.client.ConnectionId;
import parlor.server.messaging.client.Delivery;
import parlor.server.rooms.output.Outbox;
import parlor.server.rooms.output.Viewers;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Has each player's device answer just before a quick match starts. A phone that dies leaves its
 * socket open, and the heartbeat takes half a minute to notice.
 */
public final class LivenessCheck {
    private final String code;
    private final Viewers viewers;
    private final Outbox outbox;
    private final Set<ConnectionId> probed = new HashSet<>();
    private final Set<String> answered = new HashSet<>();

    public LivenessCheck(String code, Viewers viewers, Outbox outbox) {
        this.code = code;
        this.viewers = viewers;
        this.outbox = outbox;
    }

    /** Pings each connection of these people once, and gives those who have yet to answer. */
    List<String> probe(List<String> users) {
        for (Viewers.Viewer viewer : viewers.all()) {
            if (users.contains(viewer.user) && probed.add(viewer.connection)) {
                outbox.send(viewer.connection, new Delivery.Probe(code));
            }
        }
        return users.stream().filter(user -> !answered.contains(user)).toList();
    }

    void hear(Caller caller) {
        if (probed.contains(caller.connection())) {
            answered.add(caller.user().id());
        }
    }

    void end() {
        probed.clear();
        answered.clear();
    }
}
