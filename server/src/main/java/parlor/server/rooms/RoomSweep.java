package parlor.server.rooms;

import parlor.server.messaging.room.RoomCommand;
import parlor.server.messaging.room.RoomSender;
import parlor.server.rooms.journal.JournalCompactor;
import parlor.server.rooms.journal.JournalRepository;
import parlor.server.rooms.output.SeenMessageIds;
import parlor.server.rooms.state.Schedule;
import parlor.server.time.TimeSource;
import parlor.server.time.Uptime;

/** Expires idle rooms and trims the journals of finished matches. It blocks. */
public record RoomSweep(
        RoomSender rooms,
        JournalRepository repository,
        JournalCompactor compactor,
        Uptime uptime,
        TimeSource time)
        implements Runnable {
    /** Each must be loaded to expire, so a sweep takes only as many as games will not notice. */
    private static final int ROOMS_PER_SWEEP = 1000;

    @Override
    public void run() {

        compactor.run();
        repository.trim(uptime.ago(SeenMessageIds.REMEMBERED));
        repository
                .idleSince(
                        uptime.ago(RoomExpiry.LIFETIME),
                        uptime.ago(Schedule.DAILY_LIFETIME),
                        time.now(),
                        ROOMS_PER_SWEEP)
                .forEach(code -> rooms.send(code, new RoomCommand.Expire()));
    }
}
