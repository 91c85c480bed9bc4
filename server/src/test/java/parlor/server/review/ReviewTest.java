package parlor.server.review;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.GameJson.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.games.api.Bundled;
import parlor.games.tricks.wire.CardSeatView;
import parlor.protocol.Move;
import parlor.protocol.advice.MoveValue;
import parlor.protocol.advice.Review;
import parlor.protocol.advice.ReviewedMove;
import parlor.protocol.client.ClientMessage.RoomHandOver;
import parlor.protocol.http.PastGame;
import parlor.protocol.server.ServerMessage.RoomView;
import parlor.server.testing.CardTable;
import parlor.server.testing.GameJson;
import parlor.server.testing.GameJson.Order;
import parlor.server.testing.GameJson.Pass;
import parlor.server.testing.Http;
import parlor.server.testing.LastMoveAdvisor;
import parlor.server.testing.Player;
import parlor.server.testing.PlayerSocket;
import parlor.server.testing.Records;
import parlor.server.testing.TestServer;
import parlor.server.testing.WordGames;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** A review from asking for it to deleting its game. */
class ReviewTest {
    private final LastMoveAdvisor expert = new LastMoveAdvisor();
    private final TestServer server =
            new TestServer().withQuickBots().withExpert("euchre", expert).start();
    private final Http http = new Http(server.uri());

    @AfterEach
    void stop() {
        expert.gate.complete(null);
        server.close();
    }

    @Test
    void judgesMyOwnMovesOnWhatIKnewThenAndIsKept() {
        var table = new CardTable(server::guest, "euchre", Map.of("target", 5)).start();
        Player me = table.seat(0);
        var seen = new ArrayList<RoomView>();
        var made = new ArrayList<Move>();
        while (made.size() < 10) {
            if (me.isAsked()) {
                seen.add(me.view());
                made.add(me.plausibleMove().move());
            }
            table.play(1);
        }
        // A bot and then an heir play the seat from here on.
        me.leave();
        Player heir = server.guest("Heir").watch(table.room);
        table.seat(1).ok(new RoomHandOver(PlayerSocket.newId(), table.room, 0, heir.id()));
        CardTable.playOn(List.of(heir, table.seat(1), table.seat(2), table.seat(3)));

        var mine = new Records(http, me);
        PastGame game = mine.games("").get(0);
        String path = "/api/games/" + game.id() + "/review";
        mine.call("GET", path).error(404, "not_found");
        assertThat(mine.call("GET", path + "?optional").status()).isEqualTo(204);
        new Records(http, server.guest("Stranger")).call("POST", path).error(404, "game_not_found");

        expert.asked.clear();
        expert.gate = new CompletableFuture<>();
        var unstarted = new Review(0, 10, null, List.of(), List.of());
        assertThat(mine.call("POST", path).as(Review.class)).isEqualTo(unstarted);
        assertThat(mine.call("POST", path).as(Review.class)).isEqualTo(unstarted);
        new Records(http, table.seat(1)).call("GET", path).error(404, "not_found");
        expert.gate.complete(null);
        Review review = eventually()
                .until(
                        () -> mine.call("GET", path).as(Review.class),
                        latest -> latest.done() == 10);

        assertThat(review.moves()).map(move -> GameJson.typed(move.played())).isEqualTo(made);
        assertThat(expert.asked.stream()
                        .distinct()
                        .map(knowledge -> List.of(
                                GameJson.asSent("euchre", knowledge.table()),
                                ((CardSeatView) knowledge.you()).hand())))
                .isEqualTo(seen.stream()
                        .map(view -> List.of(
                                view.table().fields(),
                                read(CardSeatView.class, view.you()).hand()))
                        .toList());
        assertThat(review.moves())
                .allMatch(move -> move.cost() == move.choices().size() - 1);
        assertThat(review.accuracy())
                .as("always the first move, which this expert likes least")
                .isZero();
        assertThat(review.costliest())
                .map(ReviewedMove::cost)
                .isEqualTo(review.moves().stream()
                        .map(ReviewedMove::cost)
                        .sorted(Comparator.reverseOrder())
                        .limit(3)
                        .toList());

        eventually().until(() -> server.count("review") == 1);
        server.restart();
        expert.asked.clear();
        assertThat(mine.call("POST", path).as(Review.class)).isEqualTo(review);
        assertThat(expert.asked).isEmpty();

        keep(2, new String(Bundled.bytes(ReviewTest.class, "/stored/review-format-2.json"), UTF_8));
        assertThat(mine.call("GET", path).as(Review.class).costliest())
                .flatMap(ReviewedMove::choices)
                .map(each -> new MoveValue(
                        GameJson.typed(each.move()),
                        each.points(),
                        each.cost(),
                        each.worse(),
                        each.handPoints()))
                .containsExactly(
                        new MoveValue(new Order(false), 0.84, 0, false, 0.79),
                        new MoveValue(new Pass(), 0.31, 0.53, true, 0.33));

        keep(1, "{\"done\": 1, \"total\": 1, \"moves\": [], \"costliest\": []}");
        assertThat(mine.call("GET", path).as(Review.class).total())
                .as("worked out again")
                .isEqualTo(10);
        eventually().until(() -> server.count("review WHERE format = 2") == 1);
        assertThat(mine.call("GET", path).as(Review.class)).isEqualTo(review);

        mine.delete(game);
        assertThat(server.count("review")).isZero();

        WordGames.lose(me.newTab(), heir.newTab());
        mine.call("POST", "/api/games/" + mine.games("").get(0).id() + "/review")
                .error(400, "no_review");
    }

    private void keep(int format, String report) {
        server.jdbi()
                .useHandle(handle ->
                        handle.execute("UPDATE review SET format = ?, report = ?", format, report));
    }
}
