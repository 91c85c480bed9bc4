package parlor.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.GameJson.read;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import parlor.protocol.client.ClientMessage.RoomChat;
import parlor.protocol.server.Countdown;
import parlor.protocol.server.ServerMessage.RoomClosed;
import parlor.server.testing.CardTable;
import parlor.server.testing.GameJson.Solve;
import parlor.server.testing.GameJson.SpeedMathSeatView;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.Records;
import parlor.server.testing.TestServer;
import parlor.server.testing.WordGames;

import java.time.Duration;
import java.util.Map;

/** A date that jumps, or a server that is frozen, costs nobody anything. */
class WrongClockTest {
    private final TestServer server = new TestServer().start();

    @AfterEach
    void stop() {
        server.close();
    }

    @ParameterizedTest
    @CsvSource({"P1DT1H, false", "P400D, false", "P-400D, false", "P400D, true", "P-400D, true"})
    void nothingIsDeletedOrPlayedOutAndTrueIdlenessStillCounts(
            Duration jump, boolean whileStopped) {
        var table = new CardTable(server::user, "euchre", Map.of()).start().play(2);
        Player guest = server.guest("Guest");
        WordGames.win(guest, server.guest("Other"), 1);
        RoomChat said = table.seat(0).saying("Once");
        table.seat(0).ok(said);
        int seq = table.seat(0).view().seq();

        if (whileStopped) {
            server.stop();
            server.time.moveDate(jump);
            server.start();
        } else {
            server.time.moveDate(jump);
        }
        server.time.advance(Duration.ofMinutes(2));
        server.restart();

        table.resume();
        table.seat(0).ok(said);
        assertThat(table.seat(0).log().chat()).hasSize(1);
        assertThat(table.seat(0).view().seq()).isEqualTo(seq);
        table.play(1);
        assertThat(new Records(new Http(server.uri()), guest).games("")).hasSize(1);
        assertThat(server.count("room")).isEqualTo(2);
        assertThat(server.count("standing WHERE week > 0")).isEqualTo(2);

        Player later = server.guest("Later");
        String idle = later.create("spades", null);
        server.time.advance(Duration.ofHours(25));
        later.awaitMessage(RoomClosed.class, closed -> closed.room().equals(idle));
    }

    @Test
    void aRoundsClockStartsAgainInFullAfterAFreeze() {
        Player ann = server.guest("Ann");
        ann.create("meme", null);
        ann.start();
        Countdown full = ann.view().clock();
        server.time.advance(Duration.ofSeconds(25));
        server.time.moveDate(Duration.ofSeconds(45));

        assertThat(ann.awaitView(1).clock()).isEqualTo(full);
    }

    @ParameterizedTest
    @CsvSource({"PT45S, 3000", "P1D, 3000", "P-1D, 0"})
    void aRaceGoesOnWithTheTimeThatItHadLeft(Duration jump, long countdownMillis) {
        Player ann = server.guest("Ann");
        ann.create("speedmath", Map.of("seconds", 30));
        ann.start();
        server.time.advance(Duration.ofSeconds(13));
        server.time.moveDate(jump);

        var mine = read(SpeedMathSeatView.class, ann.caughtUp().view().you());
        ann.ok(ann.moving(new Solve(mine.problems().get(0).answer(), null)));
        assertThat(ann.view().clock().remainingMillis()).isEqualTo(21_000 + countdownMillis);
    }
}
