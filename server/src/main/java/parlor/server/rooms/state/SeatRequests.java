package parlor.server.rooms.state;

import org.jspecify.annotations.Nullable;

import parlor.protocol.server.SeatRequest;
import parlor.server.rooms.journal.RoomEvent;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The spectators who have asked for a seat in the match under way. */
public final class SeatRequests {
    private final Map<String, SeatRequest> byUser = new LinkedHashMap<>(0);

    void apply(RoomEvent event, Seating seating) {
        if (event instanceof RoomEvent.SeatAsked asked) {
            if (asked.asking()) {
                byUser.put(asked.user(), SeatRequest.ASKING);
            } else {
                byUser.remove(asked.user());
            }
        } else if (event instanceof RoomEvent.SeatDeclined declined) {
            byUser.put(declined.user(), SeatRequest.DECLINED);
        } else if (event instanceof RoomEvent.Seated seated) {
            byUser.remove(seated.user());
        } else if (event instanceof RoomEvent.Exited exited) {
            // A refusal outlasts leaving, or it could be undone by coming back.
            byUser.remove(exited.user(), SeatRequest.ASKING);
        } else if (event instanceof RoomEvent.Merged merged) {
            if (byUser.containsKey(merged.guest())) {
                byUser.put(merged.account(), byUser.remove(merged.guest()));
            }
            if (seating.seatOf(merged.account()) != null) {
                byUser.remove(merged.account());
            }
        } else if (event instanceof RoomEvent.MatchEnded) {
            byUser.clear();
        }
    }

    /** Events that would rebuild this from nothing. */
    List<RoomEvent> asEvents() {
        var events = new ArrayList<RoomEvent>();
        byUser.forEach((user, request) -> events.add(
                request == SeatRequest.ASKING
                        ? new RoomEvent.SeatAsked(user, true)
                        : new RoomEvent.SeatDeclined(user)));
        return events;
    }

    /** Those who wait for an answer, the first to ask first. */
    public List<String> asking() {
        return byUser.keySet().stream()
                .filter(user -> byUser.get(user) == SeatRequest.ASKING)
                .toList();
    }

    /** Null if this user has not asked. */
    public @Nullable SeatRequest of(String user) {
        return byUser.get(user);
    }
}
