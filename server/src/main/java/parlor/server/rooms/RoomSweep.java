package parlor.server.rooms;

import parlor.server.messaging.room.RoomCommand;
import parlor.server.messaging.room.RoomSender;
import parlor.server.rooms.journal.JournalRepository;
import parlor.server.rooms.output.SeenMessageIds;
import parlor.server.time.Uptime;

/** Expires idle rooms and trims the journals of finished matches. It blocks. */
public final class RoomSweep implements Runnable {
    /** Each must be loaded to expire, so a sweep takes only as many as games will not notice. */
    private static final int ROOMS_PER_SWEEP = 1000;

    private final RoomSender rooms;
    private final JournalRepository repository;
    private final Uptime uptime;

    public RoomSweep(RoomSender rooms, JournalRepository repository, Uptime uptime) {
        this.rooms = rooms;
        this.repository = repository;
        this.uptime = uptime;
    }

    @Override
    public void run() {

        repository.trim(uptime.ago(SeenMessageIds.REMEMBERED));
        repository
                .idleSince(uptime.ago(RoomExpiry.LIFETIME), ROOMS_PER_SWEEP)
                .forEach(code -> rooms.send(code, new RoomCommand.Expire()));
    }
}
