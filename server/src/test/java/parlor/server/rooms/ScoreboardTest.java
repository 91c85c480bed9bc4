package parlor.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.GameJson.read;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.RoomClearScores;
import parlor.protocol.client.ClientMessage.RoomEnd;
import parlor.protocol.client.ClientMessage.RoomKick;
import parlor.protocol.server.NightMatch;
import parlor.protocol.server.NightScore;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.ServerMessage.RoomScores;
import parlor.server.testing.GameJson.EuchreTable;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.util.List;

/** The scoreboard of a night, over all of a room's games. */
class ScoreboardTest {
    private final TestServer server = new TestServer().withQuickBots().start();

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void pointsAddUpAcrossGamesAndWaitingIsWorthTheAverage() {
        var evening = new Evening(server, "Ann", "Ben", "Cy", "Di");
        evening.addSpectator("Telly");
        evening.moveOnTo("wavelength").winWavelength();
        assertThat(evening.board()).containsExactly("1. Ann 7", "1. Ben 7", "3. Cy 5", "3. Di 5");

        evening.moveOnTo("euchre").playCards();

        boolean annWon = read(EuchreTable.class, evening.host().view().table()).winner() == 0;
        assertThat(evening.board())
                .isEqualTo(
                        annWon
                                ? List.of("1. Ann 17", "2. Cy 15", "3. Ben 7", "4. Di 5")
                                : List.of("1. Ben 17", "2. Di 15", "3. Ann 7", "4. Cy 5"));
        RoomScores scores = evening.scores();
        assertThat(scores.scores())
                .extracting(NightScore::played, NightScore::wins, NightScore::latest)
                .containsExactly(tuple(2, 2, 10), tuple(1, 1, 10), tuple(2, 1, 0), tuple(1, 0, 0));
        assertThat(scores.recent()).map(NightMatch::game).containsExactly("wavelength", "euchre");
        assertThat(evening.addSpectator("Late").all(RoomScores.class)).containsExactly(scores);
    }

    @Test
    void aLeaverKeepsTheirLineUnlessRemovedOrDeletedAndTheHostCanStartAfresh() {
        var evening = new Evening(server, "Ann", "Ben", "Cy", "Di").moveOnTo("wavelength");
        evening.winWavelength();
        Player ann = evening.host();

        evening.person("Ben").leave();
        ann.ok(new RoomKick(newId(), evening.room(), evening.person("Cy").id()));
        assertThat(evening.board()).containsExactly("1. Ann 7", "1. Ben 7", "3. Di 5");

        new Http(server.uri())
                .send("DELETE", "/api/account", "{}", Http.bearer(evening.person("Ben").session));
        eventually()
                .untilAsserted(() -> assertThat(evening.board())
                        .hasSize(3)
                        .noneMatch(line -> line.contains("Ben")));

        ann.ok(new RoomClearScores(newId(), evening.room()));
        assertThat(evening.board()).isEmpty();
        assertThat(ann.resumed().all(RoomScores.class)).isEmpty();
    }

    @Test
    void aGameAloneDoesNotCount() {
        var evening = new Evening(server, "Ann").moveOnTo("meme");
        evening.host().start();
        evening.host().ok(new RoomEnd(newId(), evening.room()));

        assertThat(evening.info().status()).isEqualTo(RoomStatus.FINISHED);
        assertThat(evening.host().all(RoomScores.class)).isEmpty();
    }
}
