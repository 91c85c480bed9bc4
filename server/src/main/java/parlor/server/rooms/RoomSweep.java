package parlor.server.rooms;

import parlor.server.messaging.room.RoomCommand;
import parlor.server.messaging.room.RoomSender;
import parlor.server.rooms.output.SeenMessageIds;

/** Expires idle rooms and trims the journals of finished matches. It blocks. */
public final class RoomSweep implements Runnable {
    /** Each must be loaded to expire, so a sweep takes only as many as games will not notice. */
    private static final int ROOMS_PER_SWEEP = 1000;

    private final RoomSender rooms;
    private final Surroundings world;

    public RoomSweep(RoomSender rooms, Surroundings world) {
        this.rooms = rooms;
        this.world = world;
    }

    @Override
    public void run() {

        world.repository().trim(world.uptime().ago(SeenMessageIds.REMEMBERED));
        world.repository()
                .idleSince(world.uptime().ago(Room.LIFETIME), ROOMS_PER_SWEEP)
                .forEach(code -> rooms.send(code, new RoomCommand.Expire()));
    }
}
