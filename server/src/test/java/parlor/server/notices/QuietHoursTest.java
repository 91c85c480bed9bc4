package parlor.server.notices;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Optional;

class QuietHoursTest {
    @ParameterizedTest
    @CsvSource({
        "22:00, 08:00, Europe/Lisbon,    2030-01-01T21:59:59Z,",
        "22:00, 08:00, Europe/Lisbon,    2030-01-01T22:00:00Z, 2030-01-02T08:00:00Z",
        "22:00, 08:00, Europe/Lisbon,    2030-01-02T07:59:00Z, 2030-01-02T08:00:00Z",
        "22:00, 08:00, Europe/Lisbon,    2030-01-02T08:00:00Z,",
        "09:00, 17:00, Asia/Tokyo,       2030-01-01T01:00:00Z, 2030-01-01T08:00:00Z",
        "09:00, 17:00, Asia/Tokyo,       2030-01-01T09:00:00Z,",
        // The nights on which clocks go forward, and back.
        "22:00, 08:00, America/New_York, 2030-03-10T04:00:00Z, 2030-03-10T12:00:00Z",
        "22:00, 02:30, America/New_York, 2030-03-10T04:00:00Z, 2030-03-10T07:30:00Z",
        "22:00, 01:30, America/New_York, 2030-11-03T06:10:00Z, 2030-11-03T06:30:00Z"
    })
    void theyEndByThePersonsOwnClock(
            LocalTime from, LocalTime until, ZoneId zone, Instant now, Instant end) {
        assertThat(new QuietHours(from, until, zone).endAfter(now))
                .isEqualTo(Optional.ofNullable(end));
    }
}
