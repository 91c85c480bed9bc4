package parlor.server.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;
import static parlor.server.testing.PlugIn.mark;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;

import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import parlor.protocol.RawMove;
import parlor.protocol.client.ClientMessage.RoomAddBot;
import parlor.protocol.client.ClientMessage.RoomMove;
import parlor.protocol.client.ClientMessage.RoomRemoveBot;
import parlor.protocol.client.ClientMessage.RoomSetBot;
import parlor.protocol.http.GameInfo;
import parlor.protocol.http.Leaderboard;
import parlor.protocol.http.Outcome;
import parlor.protocol.http.PastGame;
import parlor.protocol.http.PastGameDetail;
import parlor.protocol.http.SignInForm;
import parlor.protocol.server.BotLevel;
import parlor.server.cli.Host;
import parlor.server.errors.StartupException;
import parlor.server.standings.TotalsUpdater;
import parlor.server.testing.CardTable;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.PlugIn;
import parlor.server.testing.Records;
import parlor.server.testing.TestServer;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What the template's game gets from the server without asking, and what is left when it is taken
 * away.
 */
class PlugInTest {
    @TempDir
    private static Path work;

    private static HostedGame noughts;

    @AutoClose
    private final TestServer server = new TestServer().withGame(noughts);

    @BeforeAll
    static void build() throws IOException {
        noughts = new PlugIn("noughts", work).load();
    }

    private static void begin(Player first, Player second, String game) {
        second.join(first.create(game, null));
        first.start();
    }

    private static void play(Player first, Player second, int... cells) {
        for (int i = 0; i < cells.length; i++) {
            Player mover = (i % 2 == 0 ? first : second).caughtUp();
            mover.ok(mover.moving(mark(cells[i])));
        }
    }

    private Records recordsOf(Player player) {
        return new Records(new Http(server.uri()), player);
    }

    @Test
    void itIsListedWithItsScreen() {
        var http = new Http(server.start().uri());
        GameInfo listed = http.get("/api/catalog").page(GameInfo.class).items().stream()
                .filter(game -> game.id().equals("noughts"))
                .findFirst()
                .orElseThrow();

        assertThat(listed.peopleOnly()).isFalse();
        assertThat(listed.tagline()).isEqualTo("Three in a row wins.");
        Http.Reply script = http.get(listed.screen());
        assertThat(script.text()).contains("/sdk/1.js");
        assertThat(script.response().headers().firstValue("Content-Type"))
                .contains("text/javascript; charset=utf-8");
        assertThat(http.get(listed.styles()).status()).isEqualTo(200);
        assertThat(http.get("/sdk/1.js").text()).contains("html");
        assertThat(http.get("/screens/noughts/../../games/NoughtsGame.class").status())
                .isEqualTo(404);
    }

    @Test
    void aRatedMatchSurvivesARestartAndReachesHistoryAndTheBoard() {
        Player ann = server.start().user("ann");
        Player ben = server.user("ben");
        begin(ann, ben, "noughts");
        Player watcher = server.guest("Cy").watch(ann.room());
        assertThat(ann.transcript())
                .anyMatch(
                        json -> json.contains("\"table\":{\"game\":\"noughts\",\"cells\":[\"\",")
                                && json.contains(
                                        "\"progress\":{\"waitingFor\":[0]},\"you\":{\"kind\":\"noughts\",\"seat\":0,\"step\":0,\"legal\":[{\"type\":\"mark\",\"cell\":0},"));
        assertThat(watcher.view().you()).isNull();
        play(ann, ben, 0, 3);

        server.restart();
        ann = ann.resumed();
        play(ann, ben.resumed(), 1, 4, 2);

        assertThat(ann.view().progress().standings())
                .extracting("seat", "place", "won")
                .containsExactly(tuple(0, 1, true), tuple(1, 2, false));
        PastGame past = recordsOf(ann).games("").get(0);
        assertThat(past.ending()).isEqualTo("A line after 5 marks");
        assertThat(past.seats())
                .extracting("place", "score")
                .containsExactly(tuple(1, 0), tuple(2, 0));
        assertThat(recordsOf(ann).open(past).table()).isEqualTo(ann.view().table());
        assertThat(recordsOf(ann).board("noughts").items())
                .map(entry -> entry.user().name())
                .containsExactly("ann", "ben");
        assertThat(past.ratingChange()).isPositive();
    }

    @Test
    void aDrawIsNobodysLossAndMovesEqualsAlike() {
        Player ann = server.start().user("ann");
        Player ben = server.user("ben");
        begin(ann, ben, "noughts");
        play(ann, ben, 0, 1, 2, 4, 3, 5, 7, 6, 8);

        PastGame anns = recordsOf(ann).games("").get(0);
        assertThat(anns.outcome()).isEqualTo(Outcome.UNDECIDED);
        assertThat(anns.ratingChange())
                .isNotNull()
                .isEqualTo(recordsOf(ben).games("").get(0).ratingChange());
    }

    @Test
    void badMovesAreRefusedByCause() throws IOException {
        Player ann = server.start().guest("Ann");
        Player ben = server.guest("Ben");
        begin(ann, ben, "noughts");
        Function<String, RoomMove> moving = json -> ann.moving(new RawMove(
                (ObjectNode) assertDoesNotThrow(() -> new ObjectMapper().readTree(json))));

        ann.refused("bad_cell", ann.moving(mark(9)));
        ben.caughtUp().refused("not_your_turn", ben.moving(mark(0)));
        assertThat(ann.refused("malformed", moving.apply("{\"type\":\"mark\",\"cell\":\"a1\"}")))
                .contains("move.cell");
        ann.refused("unknown_type", moving.apply("{\"type\":\"erase\"}"));
        ann.ok(ann.moving(mark(4)));
    }

    @Test
    void aBotFillsTheOtherSeat() {
        Player ben = server.withQuickBots().start().guest("Ben");
        String room = ben.create("noughts", null);
        ben.ok(new RoomAddBot(newId(), room, 1));
        ben.refused("no_bots", new RoomSetBot(newId(), room, 1, BotLevel.GENTLE));
        ben.ok(new RoomRemoveBot(newId(), room, 1));
        ben.start();
        CardTable.playOn(List.of(ben));

        assertThat(ben.info().seats().get(1).botLevel()).isNull();
        assertThat(recordsOf(ben).games("").get(0).seats().get(1).bot()).isNotNull();
    }

    @Test
    void aGameThatThrowsStopsOnlyItsOwnTable() throws IOException {
        server.withGame(new PlugIn("broken", work)
                        .replacing(
                                "Marked event) {",
                                "Marked event) { if (event.cell() == 8) throw new NoClassDefFoundError(\"planted\");")
                        .load())
                .start();
        Player ann = server.guest("Ann");
        Player ben = server.guest("Ben");
        Player cy = server.guest("Cy");
        Player di = server.guest("Di");
        begin(ann, ben, "broken");
        begin(cy, di, "noughts");
        play(ann, ben, 0, 1);

        ann.caughtUp().refused("internal_error", ann.moving(mark(8)));

        play(cy, di, 8, 0);
        ann.awaitClose();
        play(ann.resumed(), ben.resumed(), 3, 2, 6);
        assertThat(recordsOf(ann).games("").get(0).won()).isTrue();
    }

    @Test
    void aGameThatKeepsThrowingByItselfIsRefusedForAWhileWithTheReason() throws IOException {
        server.withGame(new PlugIn("broken", work)
                        .replacing(
                                "Marked event) {",
                                "Marked event) { if (board.turn() == 1) throw new IllegalStateException(\"planted\");")
                        .load())
                .start();
        Player ann = server.guest("Ann");
        String room = ann.create("broken", null);
        ann.start();
        ann.caughtUp().ok(ann.moving(mark(0)));
        Consumer<Player> waitForTheBot = tab -> {
            server.time.advance(Duration.ofSeconds(2));
            tab.awaitClose();
        };
        waitForTheBot.accept(ann);
        waitForTheBot.accept(ann.newTab().join(room));
        waitForTheBot.accept(ann.newTab().join(room));

        assertThat(ann.newTab().refused("internal_error", Player.joining(room)))
                .contains("keeps failing");
        server.time.advance(Duration.ofMinutes(1));
        waitForTheBot.accept(ann.newTab().join(room));
    }

    @Test
    void theMatchesOfARemovedGameStillListAndComeBackWhole() {
        Player ann = server.start().user("ann");
        Player ben = server.user("ben");
        begin(ann, ben, "noughts");
        play(ann, ben, 0, 3, 1, 4, 2);
        PastGame past = recordsOf(ann).games("").get(0);
        PastGameDetail whole = recordsOf(ann).open(past);
        Leaderboard board = recordsOf(ann).board("noughts");
        ann.start();
        play(ann, ben, 4, 0);

        server.withoutGame("noughts").restart();

        assertThat(recordsOf(ann).games("")).containsExactly(past);
        assertThat(recordsOf(ann).stats("noughts").wins()).isOne();
        Http.Reply opened = recordsOf(ann).call("GET", "/api/games/" + past.id());
        assertThat(opened.status()).isEqualTo(404);
        assertThat(opened.text()).contains("unknown_game", "no longer hosts");
        assertThat(recordsOf(ann).call("GET", "/api/account/export").text())
                .contains(past.ending());
        ann.newTab().refused("unknown_game", Player.joining(ann.room()));

        server.withGame(noughts).restart();

        assertThat(recordsOf(ann).open(past)).isEqualTo(whole);
        assertThat(recordsOf(ann).board("noughts")).isEqualTo(board);
        assertThat(ann.resumed().view().you().legal()).hasSize(7);
    }

    @Test
    void aGuestBringsTheirTotalsInARemovedGameToTheirAccountAndItsTablesGo() {
        Player ann = server.start().user("ann");
        Player guest = server.guest("Annie");
        Player ben = server.guest("Ben");
        begin(guest, ben, "noughts");
        play(guest, ben, 0, 3, 1, 4, 2);
        server.withoutGame("noughts").restart();

        new Http(server.uri())
                .post(
                        "/api/sessions?bringGuest",
                        new SignInForm("ann", "correct horse"),
                        Http.bearer(guest.session))
                .session();
        eventually().until(() -> {
            server.time.advance(Duration.ofHours(6));
            return server.count("room") + server.count("journal") == 0;
        });

        server.withGame(noughts).restart();
        assertThat(recordsOf(ann).stats("noughts").wins()).isOne();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aGameMayNotChangeWhatItsLeaderboardRanksBy(boolean counted) throws IOException {
        HostedGame byScore = new PlugIn("noughts", work)
                .replacing(".build()", ".rankedBy(parlor.protocol.http.Measure.BEST_SCORE).build()")
                .load();
        server.withGame(byScore).start();
        server.withGame(noughts).restart();
        Player ann = server.guest("Ann");
        Player ben = server.guest("Ben");
        begin(ann, ben, "noughts");
        try (Handle blocker = server.jdbi().open().begin()) {
            if (!counted) {
                TotalsUpdater.lock(blocker);
            }
            play(ann, ben, 0, 3, 1, 4, 2);
            if (counted) {
                server.awaitCounted();
            }
            server.stop();
            blocker.rollback();
        }

        assertThat(server.count("pending_result")).isEqualTo(counted ? 0 : 1);
        assertThatThrownBy(server.withGame(byScore)::start)
                .isInstanceOf(StartupException.class)
                .hasMessageContaining(
                        "is ranked by BEST_SCORE, but its leaderboard here is by RATING");
    }

    @Test
    void theLoadTesterPlaysItWithoutItsJar() {
        String output = new Host(Map.of())
                .ok(
                        "loadtest",
                        "--url",
                        server.start().uri(),
                        "--game",
                        "noughts",
                        "--rooms",
                        2,
                        "--matches",
                        2,
                        "--think",
                        "0",
                        "--ramp",
                        "0",
                        "--json",
                        work.resolve("load.json"),
                        "--html",
                        work.resolve("load.html"));

        assertThat(server.count("match WHERE game = 'noughts'"))
                .as(output)
                .isGreaterThanOrEqualTo(4);
    }
}
