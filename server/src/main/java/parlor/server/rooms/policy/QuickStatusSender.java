package parlor.server.rooms.policy;

import org.jspecify.annotations.Nullable;

import parlor.protocol.server.QuickStage;
import parlor.protocol.server.ServerMessage.QuickStatus;
import parlor.server.rooms.output.Outbox;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.state.RoomState;

import java.util.List;

/** Sends {@code quick.status} to a quick table's viewers, whenever it has changed. */
public final class QuickStatusSender {
    private record Sent(
            QuickStage stage,
            List<String> ready,
            boolean mayStart,
            @Nullable Long deadline) {}

    private final String code;
    private final RoomState state;
    private final Viewers viewers;
    private final Outbox outbox;
    private @Nullable Sent sent;

    public QuickStatusSender(String code, RoomState state, Viewers viewers, Outbox outbox) {
        this.code = code;
        this.state = state;
        this.viewers = viewers;
        this.outbox = outbox;
    }

    void send(QuickLobby lobby) {
        if (state.isPlaying()) {
            sent = null;
            return;
        }
        var now = new Sent(
                lobby.stage(), List.copyOf(state.ready()), lobby.mayStart(), lobby.deadline());
        for (Viewers.Viewer viewer : viewers.all()) {
            if (viewer.justJoined || !now.equals(sent)) {
                outbox.send(
                        viewer.connection,
                        new QuickStatus(
                                code, now.stage(), now.ready(), now.mayStart(), lobby.countdown()));
            }
        }
        sent = now;
    }
}
