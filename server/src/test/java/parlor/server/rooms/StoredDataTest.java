package parlor.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Test;

import parlor.games.tricks.wire.Card;
import parlor.protocol.client.ClientMessage.RoomChat;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.http.GameStats;
import parlor.protocol.http.PastGame;
import parlor.protocol.http.PastSeat;
import parlor.protocol.http.Session;
import parlor.protocol.http.SignInForm;
import parlor.protocol.server.ServerMessage.ChatLine;
import parlor.server.testing.GameJson;
import parlor.server.testing.GameJson.SpadesHand;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.Records;
import parlor.server.testing.SchemaEight;
import parlor.server.testing.TestServer;

import java.io.IOException;
import java.io.InputStream;
import java.sql.SQLException;

/**
 * Data that format 1 wrote must open in every release. The dump is never edited: a new format gets
 * a dump of its own beside it.
 */
class StoredDataTest {
    private static final String DUMP = "/stored/database-format-1.sql";
    private static final String KICKED_TOKEN = "7Styida4jUvFynVI1NHgakn6ZmHzzuoWMvXzYhOMkbg";

    @Test
    void aFormatOneDatabaseOpensWhole() throws IOException {
        var server = new TestServer();
        server.migrateTo("1");
        try (InputStream dump = StoredDataTest.class.getResourceAsStream(DUMP);
                Handle handle = server.jdbi().open()) {
            for (String insert : new String(dump.readAllBytes(), UTF_8).lines().toList()) {
                try (var statement = handle.getConnection().createStatement()) {
                    statement.execute(insert);
                } catch (SQLException failure) {
                    throw new AssertionError(insert, failure);
                }
            }
        }
        try (server) {
            var http = new Http(server.start().uri());
            Player host = server.connect(
                    http.post("/api/sessions", new SignInForm("zoe@example.com", "correct horse"))
                            .session());
            host.ok(new RoomJoin(
                    newId(), "HLKRSG", null, "8da9b4e9-918f-415e-8603-b844945881e5", null));

            assertThat(host.info().host()).isEqualTo(host.id());
            assertThat(host.info().options()).containsEntry("target", 100);
            assertThat(host.info().seats())
                    .map(seat -> seat.user() == null ? "a bot" : seat.user().name())
                    .containsExactly("Zoë", "West", "North", "a bot");
            assertThat(host.view().seq()).isEqualTo(346);
            assertThat(host.you().step()).isEqualTo(86);
            assertThat(host.you().hand())
                    .map(Card::code)
                    .containsExactlyInAnyOrder(
                            "KS", "7S", "4S", "TH", "KC", "7C", "3C", "2C", "TD", "5D", "4D", "2D");
            assertThat(host.log().chat())
                    .map(ChatLine::text)
                    .containsExactly("good luck 🍀", "again?");
            host.ok(new RoomChat("remembered", host.room(), "again?"));
            assertThat(host.log().chat()).hasSize(2);

            server.guest("New").ok(new RoomJoin(newId(), host.room(), true, null, "sesame"));
            Session pest = http.get(
                            "/api/sessions/current", "Authorization", "Bearer " + KICKED_TOKEN)
                    .session();
            server.connect(new Session(KICKED_TOKEN, pest.user(), true))
                    .refused("kicked", Player.joining(host.room()));
            assertTheFinishedGameIsCountedOnce(server, http, host);
        }
    }

    @Test
    void aDatabaseWithEveryFeatureOfSchemaEightOpensWhole() {
        var server = new TestServer();
        SchemaEight.loadInto(server);
        SchemaEight.assertOpensWholeAndPlaysOn(server);
    }

    private static void assertTheFinishedGameIsCountedOnce(
            TestServer server, Http http, Player host) {
        server.restart();
        var records = new Records(http, host);
        PastGame game = records.games("").get(0);
        assertThat(game.seats()).map(PastSeat::score).containsExactly(158, -116, 158, -116);
        assertThat(game.ending()).startsWith("158 to −116 after");
        assertThat(records.open(game).rounds())
                .isNotEmpty()
                .allMatch(
                        round -> GameJson.read(SpadesHand.class, round).tricks().size() == 13);
        assertThat(records.stats("spades"))
                .extracting(GameStats::games, GameStats::wins, GameStats::best, GameStats::rank)
                .containsExactly(1, 1, 158, 1);
    }
}
