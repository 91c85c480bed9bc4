package parlor.server.rooms.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import biweekly.Biweekly;
import biweekly.ICalendar;
import biweekly.component.VAlarm;
import biweekly.component.VEvent;
import biweekly.parameter.Related;
import biweekly.property.Trigger;

import parlor.protocol.http.RoomSummary;
import parlor.server.rooms.state.Schedule;

import java.time.Duration;
import java.time.Instant;
import java.util.Date;

/**
 * A planned game, as an iCalendar file. It names nobody, since anyone with the code can fetch it.
 */
final class CalendarFile {
    private static final Duration LENGTH = Duration.ofHours(2);

    private CalendarFile() {}

    static byte[] of(RoomSummary room, String gameName, String link, Instant now) {
        Instant start = Instant.ofEpochMilli(requireNonNull(room.startsAt()));
        var event = new VEvent();
        event.setUid(room.roomId());
        // A file that is fetched later replaces the event, as the game may have been moved.
        event.setSequence((int) Duration.between(Instant.EPOCH, now).toMinutes());
        event.setDateTimeStamp(Date.from(now));
        event.setDateStart(Date.from(start));
        event.setDateEnd(Date.from(start.plus(LENGTH)));
        event.setSummary(gameName + " on Parlor");
        event.setDescription("Take your seat: " + link);
        event.setUrl(link);
        event.addAlarm(VAlarm.display(
                new Trigger(
                        biweekly.util.Duration.fromMillis(
                                Schedule.REMINDER_BEFORE.negated().toMillis()),
                        Related.START),
                gameName + " starts soon"));
        var calendar = new ICalendar();
        calendar.setProductId("-//Parlor//Parlor//EN");
        calendar.addEvent(event);
        return Biweekly.write(calendar).go().getBytes(UTF_8);
    }
}
