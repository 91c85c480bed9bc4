package parlor.server.rooms;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.messaging.RoomCommand;
import parlor.server.messaging.RoomPost;
import parlor.server.storage.Database;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.ScheduledExecutorService;

/** Once a minute, expires idle rooms and trims the journals of finished matches. */
public final class Sweeper {
    private static final Logger LOG = LoggerFactory.getLogger(Sweeper.class);
    private static final Duration INTERVAL = Duration.ofMinutes(1);

    /** Each must be loaded to expire, so a sweep takes only as many as games will not notice. */
    private static final int ROOMS_PER_SWEEP = 1000;

    private final RoomPost rooms;
    private final Surroundings world;
    private final ScheduledExecutorService loop;

    public Sweeper(RoomPost rooms, Surroundings world, ScheduledExecutorService loop) {
        this.rooms = rooms;
        this.world = world;
        this.loop = loop;
    }

    /** Sweeps until the loop shuts down. */
    public void start() {
        world.time().schedule(INTERVAL.toMillis(), loop, () -> {
            start();
            world.sql()
                    .run(
                            this::sweep,
                            idle -> idle.forEach(
                                    code -> rooms.send(code, new RoomCommand.Expire())),
                            Sweeper::report);
        });
    }

    private List<String> sweep() {
        Instant now = world.time().now();
        world.repository().trim(now.minus(Receipts.REMEMBERED));
        return world.repository().idleSince(now.minus(Room.LIFETIME), ROOMS_PER_SWEEP);
    }

    private static void report(RuntimeException failure) {
        if (!Database.isOutage(failure)) {
            LOG.warn("A sweep of idle rooms failed", failure);
        }
    }
}
