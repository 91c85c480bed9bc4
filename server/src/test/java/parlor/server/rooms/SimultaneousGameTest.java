package parlor.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.GameJson.read;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.games.api.Input;
import parlor.protocol.client.ClientMessage.RoomAddBot;
import parlor.protocol.client.ClientMessage.RoomMove;
import parlor.protocol.client.ClientMessage.RoomStart;
import parlor.protocol.server.Countdown;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.protocol.server.ServerMessage.ErrorReply;
import parlor.server.catalog.HostedGame;
import parlor.server.rooms.SealedBids.Bid;
import parlor.server.rooms.SealedBids.Pass;
import parlor.server.testing.CardTable;
import parlor.server.testing.GameJson.SpadesTable;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.time.Duration;
import java.util.List;
import java.util.Map;

/** What rooms do for a game with no turns and no bots. */
class SimultaneousGameTest {
    private final SealedBids game = new SealedBids();
    private final TestServer server =
            new TestServer().withGame(HostedGame.of(game, Map.of())).start();
    private final Player ann = server.guest("Ann");
    private final String room = ann.create("bids", null);
    private final Player ben = server.guest("Ben").join(room);

    @AfterEach
    void stop() {
        server.close();
    }

    private void start() {
        ann.start();
        ben.caughtUp();
    }

    private static SpadesTable table(Player player) {
        return read(SpadesTable.class, player.caughtUp().view().table());
    }

    @Test
    void movesAtTheSameInstantBothCountAndRevealOnce() {
        start();
        for (int round = 1; round <= 20; round++) {
            var first = ann.socket().send(ann.moving(new Bid(round)));
            var second = ben.socket().send(ben.moving(new Bid(-round)));
            assertThat(List.of(Player.result(first), Player.result(second)))
                    .hasOnlyElementsOfType(Ack.class);
            assertThat(table(ann).scores()).containsExactly(round, -round);
            assertThat(table(ben).handNumber()).isEqualTo(round + 1);
        }
    }

    @Test
    void theClockRunsThroughOthersMovesAndALapsedQuestionRaisesTheStep() {
        start();
        server.time.advance(Duration.ofSeconds(20));
        ann.ok(ann.moving(new Bid(1)));
        assertThat(ann.view().clock()).isEqualTo(new Countdown(10_000, 30_000));
        RoomMove tooLate = ben.moving(new Bid(2));

        server.time.advance(Duration.ofSeconds(10));
        ben.refused("stale_step", tooLate);
        assertThat(table(ann).scores()).containsExactly(1);
        assertThat(List.of(ann.you().step(), ben.you().step())).containsExactly(1, 1);
        assertThat(ann.view().clock().remainingMillis()).isEqualTo(30_000);
    }

    @Test
    void givingUpCountsWhateverItsStep() {
        start();
        ben.ok(new RoomMove(newId(), room, 99, new Pass()));
        assertThat(ben.info().status()).isEqualTo(RoomStatus.FINISHED);
    }

    @Test
    void theGameHearsWhoJoinedWentAwayCameBackAndLeft() {
        start();
        game.heard.clear();
        Player late = server.guest("Late").join(room);
        assertThat(late.you().seat()).isEqualTo(2);
        ben.close();
        ann.awaitInfo(info -> !info.seats().get(1).online());
        server.time.advance(Duration.ofSeconds(30));
        ben.resumed().leave();

        assertThat(game.heard)
                .containsSubsequence(
                        new Input.SeatChange<>(2, Input.Change.JOINED),
                                new Input.SeatChange<>(1, Input.Change.AWAY),
                        new Input.SeatChange<>(1, Input.Change.BACK),
                                new Input.SeatChange<>(1, Input.Change.LEFT));
        assertThat(server.guest("Later").join(room).you().seat())
                .as("not a seat with another's score")
                .isEqualTo(3);
    }

    @Test
    void itNeedsEnoughPeopleAndTakesNoBots() {
        ben.leave();
        ann.refused("not_enough_players", new RoomStart(newId(), room));
        ann.refused("no_bots", new RoomAddBot(newId(), room, null));
    }

    @Test
    void aGameWithNoEndIsScoredWhenItsRoomExpires() {
        start();
        server.restart();
        server.time.advance(Duration.ofHours(24));
        eventually().until(() -> server.count("room") == 0);
        assertThat(server.count("match_player")).isEqualTo(2);
    }

    @Test
    void aBugStopsOneRoomWhichComesBackFromItsJournal() {
        var other = CardTable.spades(server, null);
        start();
        ann.ok(ann.moving(new Bid(7)));

        var outcome = ben.socket().send(ben.moving(new SealedBids.Boom()));
        assertThat(List.of(ann.awaitClose(), ben.awaitClose())).containsOnly(1011);
        assertThat(((ErrorReply) Player.result(outcome)).code())
                .as("an answer, so that the move is not sent again")
                .isEqualTo("internal_error");

        other.play(4);
        Player back = ben.resumed();
        back.ok(back.moving(new Bid(8)));
        assertThat(table(back).scores()).containsExactly(7, 8);
    }
}
