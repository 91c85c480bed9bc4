package parlor.server.rooms.views;

import static java.util.Objects.requireNonNull;

import parlor.protocol.server.ServerMessage;
import parlor.protocol.server.ServerMessage.RoomMissed;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.output.Outbox;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.state.RoomState;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Shows a player who comes back to a daily table what happened since they looked. */
public final class MissedPlay {
    private final String code;
    private final RoomState state;
    private final EventRecorder recorder;
    private final Viewers viewers;
    private final Outbox outbox;
    private final Map<String, ServerMessage> unsent = new HashMap<>(0);
    private Set<String> looking = Set.of();

    public MissedPlay(
            String code, RoomState state, EventRecorder recorder, Viewers viewers, Outbox outbox) {
        this.code = code;
        this.state = state;
        this.recorder = recorder;
        this.viewers = viewers;
        this.outbox = outbox;
    }

    /** Notes how far each player has now seen. It comes after the input's last move. */
    void review() {
        if (!state.schedule().isDaily() || state.match() == null) {
            looking = Set.of();
            return;
        }
        Set<String> before = looking;
        looking = state.seating().players().values().stream()
                .filter(viewers::isLooking)
                .collect(Collectors.toSet());
        for (String user : looking) {
            int seat = requireNonNull(state.seating().seatOf(user));
            if (state.recentPlay().seenBy(seat) != state.view()) {
                List<Object> states = state.recentPlay().since(seat);
                if (!before.contains(user) && states.size() > 1) {
                    // Only the public table is sent, so nothing here can be a secret.
                    unsent.put(
                            user,
                            new RoomMissed(
                                    code,
                                    states.stream().map(state.game()::table).toList()));
                }
                recorder.record(new RoomEvent.Looked(seat, state.view()));
            }
        }
    }

    void send() {
        for (Viewers.Viewer viewer : viewers.all()) {
            ServerMessage missed = unsent.get(viewer.user);
            if (missed != null && viewer.isLooking()) {
                outbox.send(viewer.connection, missed);
            }
        }
        unsent.clear();
    }
}
