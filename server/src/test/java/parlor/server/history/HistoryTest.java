package parlor.server.history;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

import parlor.protocol.http.Page;
import parlor.protocol.http.PastGame;
import parlor.protocol.http.PastGameDetail;
import parlor.protocol.http.PastSeat;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.Records;
import parlor.server.testing.TestServer;
import parlor.server.testing.WordGames;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Listing, opening and deleting past games. */
class HistoryTest {
    private static TestServer server;

    private final Http http = new Http(server.uri());
    private final Records ann = new Records(http, server.guest("Ann"));
    private final Records ben = new Records(http, server.guest("<b>Ben</b>"));
    private final Records cat = new Records(http, server.guest("Cat"));

    @BeforeAll
    static void start() {
        server = new TestServer().start();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static int stored(PastGame game) {
        return server.count("match WHERE id = '" + game.id() + "'")
                + server.count("match_player WHERE match_id = '" + game.id() + "'");
    }

    /** The record between two friends is counted from them. */
    private static void assertOnlyResultsRemain(PastGame game) {
        assertThat(server.count("match WHERE id = '" + game.id() + "'")).isZero();
        assertThat(stored(game)).isEqualTo(2);
    }

    @Test
    void anEntrySaysWhoPlayedAndHowItEndedAndOpensOnlyForThem() {
        WordGames.win(ann.player(), ben.player(), 2);
        PastGame game = ben.games("").get(0);
        assertThat(game.ending()).isEqualTo("Won in round 2, after “ocean” and “Ocean”");
        assertThat(game)
                .extracting(PastGame::game, PastGame::seat, PastGame::score, PastGame::won)
                .containsExactly("wavelength", 1, 2, true);
        assertThat(game.seats())
                .map(seat -> seat.user().name())
                .containsExactly("Ann", "<b>Ben</b>");

        PastGameDetail detail = ben.open(game);
        assertThat(detail.summary()).isEqualTo(game);
        assertThat(detail.table()).isEqualTo(ben.player().view().table());
        assertThat(detail.rounds()).hasSize(2).isEqualTo(ben.player().log().rounds());

        cat.call("GET", "/api/games/" + game.id()).error(404, "game_not_found");
        cat.call("GET", "/api/games/" + game.id() + "/hands.jsonl").error(404, "game_not_found");
        ben.call("GET", "/api/games/" + game.id() + "/hands.jsonl").error(404, "not_found");
        cat.call("DELETE", "/api/games/" + game.id()).error(404, "game_not_found");
        cat.call("GET", "/api/games/1-1-1-1-1").error(404, "game_not_found");
        http.get("/api/games/" + game.id()).error(401, "signed_out");
    }

    @Test
    void pagesRunEitherWayUnderAnyFilterEvenWhenGamesEndInTheSameInstant() {
        for (int game = 0; game < 7; game++) {
            WordGames.lose(ann.player(), (game % 3 == 0 ? cat : ben).player());
            server.time.advance(Duration.ofMillis(game / 3));
        }
        List<PastGame> newest = ann.games("");
        var oldest = new ArrayList<>(newest);
        Collections.reverse(oldest);

        assertThat(oldest).hasSize(7).map(PastGame::finishedAt).isSorted();
        assertThat(inTwos("game=Wavelength")).isEqualTo(newest);
        assertThat(inTwos("order=oldest")).isEqualTo(oldest);
        assertThat(inTwos("with=" + cat.player().id()))
                .hasSize(3)
                .allMatch(game -> game.seats().get(1).user().name().equals("Cat"));
        assertThat(ann.games("game=spades")).isEmpty();

        for (String mistake :
                List.of("limit=0", "limit=101", "limit=x", "order=best", "with=Cat", "cursor=7")) {
            assertThat(ann.call("GET", "/api/games?" + mistake)
                            .error(400, "malformed")
                            .message())
                    .contains(mistake.substring(0, mistake.indexOf('=')));
        }
    }

    private List<PastGame> inTwos(String query) {
        Page<PastGame> page = ann.page(query + "&limit=2");
        var all = new ArrayList<>(page.items());
        while (page.next() != null) {
            page = ann.page(query + "&limit=2&cursor=" + page.next());
            all.addAll(page.items());
        }
        return all;
    }

    @Test
    void deletingLeavesTheOthersAloneAndTheLastToDeleteTakesTheData() {
        WordGames.lose(ann.player(), ben.player());
        PastGame game = ben.games("").get(0);

        ann.delete(game);
        assertThat(ann.games("")).isEmpty();
        ann.call("GET", "/api/games/" + game.id()).error(404, "game_not_found");
        assertThat(ann.stats("wavelength").losses()).isEqualTo(1);
        assertThat(ben.games("with=" + ann.player().id())).containsExactly(game);
        assertThat(stored(game)).isEqualTo(3);

        ben.delete(game);
        assertOnlyResultsRemain(game);
    }

    @Test
    void twoWhoDeleteAtOnceStillTakeTheData() {
        for (int round = 0; round < 8; round++) {
            WordGames.lose(ann.player(), ben.player());
            PastGame game = ann.games("").get(0);
            var anns = CompletableFuture.runAsync(() -> ann.delete(game));
            ben.delete(game);
            Player.result(anns);
            assertOnlyResultsRemain(game);
        }
    }

    @Test
    void aGameOutlivesAnAccountWithoutItsName() {
        WordGames.lose(ann.player(), ben.player());
        removeAccount(ann);
        PastGame game = ben.games("").get(0);
        assertThat(game.seats())
                .map(PastSeat::user)
                .containsExactly(null, ben.player().session.user());

        removeAccount(ben);
        assertThat(stored(game)).isZero();
    }

    private static void removeAccount(Records person) {
        server.jdbi()
                .useHandle(handle -> handle.execute(
                        "DELETE FROM account WHERE id = CAST(? AS uuid)",
                        person.player().id()));
    }
}
