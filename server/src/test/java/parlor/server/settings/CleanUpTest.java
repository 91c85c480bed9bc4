package parlor.server.settings;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.http.PastGame;
import parlor.protocol.http.SignInForm;
import parlor.server.testing.CardTable;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** What goes when nobody can use it any more, and what stays. */
class CleanUpTest {
    private final TestServer server = new TestServer().withQuickBots().start();
    private final Http http = new Http(server.uri());

    @AfterEach
    void stop() {
        server.close();
    }

    private static void playEuchre(Player host, Player other) {
        other.join(host.create("euchre", Map.of("target", 5)));
        host.start();
        other.caughtUp();
        CardTable.playOn(List.of(host, other));
        host.close();
        other.close();
    }

    private void sweepUntil(Callable<Boolean> clean) {
        eventually().pollInterval(Duration.ofMillis(50)).until(() -> {
            server.time.advance(Duration.ofMinutes(1));
            return clean.call();
        });
    }

    private List<String> names() {
        return server.jdbi()
                .withHandle(handle -> handle.select("SELECT name FROM account ORDER BY name")
                        .mapTo(String.class)
                        .list());
    }

    @Test
    void lapsedSignInsOldGuestsAndJournalsGoAndOtherPeoplesHistoryStaysWhole() {
        Player ann = server.user("Ann");
        playEuchre(ann, server.guest("Friend of Ann"));
        playEuchre(server.guest("Passer"), server.guest("By"));
        Player idle = server.guest("Idle");
        Player regular = server.guest("Regular");
        http.send(
                "DELETE",
                "/api/sessions/current",
                "",
                Http.bearer(server.guest("Quitter").session));
        String game = "/api/games/"
                + http.get("/api/games", Http.bearer(ann.session))
                        .page(PastGame.class)
                        .items()
                        .get(0)
                        .id();
        String before = http.get(game, Http.bearer(ann.session)).text();

        String profile = http.get("/api/profiles/" + ann.id()).text();

        server.time.advance(Duration.ofDays(399));
        sweepUntil(() -> server.count("journal") == 0 && !names().contains("Quitter"));
        assertThat(names())
                .containsExactly("Ann", "By", "Friend of Ann", "Idle", "Passer", "Regular");
        http.get("/api/sessions/current", Http.bearer(regular.session)).session();

        server.time.advance(Duration.ofDays(2));
        sweepUntil(() -> names().size() == 3);

        assertThat(names()).containsExactly("Ann", "Friend of Ann", "Regular");
        assertThat(idle.awaitClose()).isEqualTo(4401);
        assertThat(server.count("sign_in")).isEqualTo(1);
        assertThat(server.count("match")).isEqualTo(1);
        String[] annAgain =
                Http.bearer(http.post("/api/sessions", new SignInForm("Ann", "correct horse"))
                        .session());
        assertThat(http.get(game, annAgain).text()).isEqualTo(before).contains("Friend of Ann");
        assertThat(http.get("/api/profiles/" + ann.id()).text())
                .isEqualTo(profile)
                .contains("euchre");

        http.send("DELETE", game, "", annAgain);
        sweepUntil(() -> names().equals(List.of("Ann", "Regular")));
        assertThat(server.count("match")).isZero();
    }

    @Test
    void aGuestWhoSignedOutStaysForAsLongAsTheirTableDoes() {
        Player host = server.guest("Host");
        Player seated = server.guest("Seated").join(host.create("spades", null));
        for (Player guest : List.of(seated, server.guest("Quitter"))) {
            http.send("DELETE", "/api/sessions/current", "", Http.bearer(guest.session));
        }

        server.time.advance(Duration.ofHours(13));
        host.ok(host.saying("Still waiting"));
        server.time.advance(Duration.ofHours(13));
        sweepUntil(() -> !names().contains("Quitter"));
        assertThat(names()).containsExactly("Host", "Seated");

        server.time.advance(Duration.ofDays(1));
        sweepUntil(() -> names().equals(List.of("Host")));
    }
}
