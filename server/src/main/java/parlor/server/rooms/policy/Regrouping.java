package parlor.server.rooms.policy;

import parlor.protocol.server.CloseReason;
import parlor.server.rooms.output.RoomExecutor;
import parlor.server.rooms.setup.TableQueries;
import parlor.server.time.Alarm;

import java.time.Duration;
import java.util.List;
import java.util.UUID;

/**
 * Sends a quick table's players to an older one. A cancellation, a block or a restart can leave two
 * that would make one.
 */
public final class Regrouping {
    private static final Duration INTERVAL = Duration.ofSeconds(3);

    private final UUID room;
    private final QuickPlayers players;
    private final TableQueries queries;
    private final RoomExecutor executor;
    private final Alarm alarm;
    private boolean looking;

    public Regrouping(
            UUID room, QuickPlayers players, TableQueries queries, RoomExecutor executor) {
        this.room = room;
        this.players = players;
        this.queries = queries;
        this.executor = executor;
        this.alarm = executor.newAlarm();
    }

    void setLooking(boolean shortOfPlayers) {
        looking = shortOfPlayers;
        if (!looking) {
            alarm.cancel();
        } else if (!alarm.isSet()) {
            alarm.set(
                    INTERVAL.toMillis(),
                    () -> queries.wantedElsewhere(
                            room, users -> executor.post(() -> release(users))));
        }
    }

    private void release(List<String> users) {
        if (looking) {
            users.forEach(user -> players.release(user, CloseReason.REGROUPED));
        }
    }
}
