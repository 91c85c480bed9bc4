package parlor.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.Codec;
import parlor.protocol.client.ClientMessage.Ping;
import parlor.protocol.client.ClientMessage.RoomChat;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomMove;
import parlor.protocol.server.SeatInfo;
import parlor.protocol.server.ServerMessage;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.protocol.server.ServerMessage.RoomPaused;
import parlor.protocol.server.ServerMessage.RoomView;
import parlor.server.catalog.HostedGame;
import parlor.server.testing.CardTable;
import parlor.server.testing.GameJson.Pass;
import parlor.server.testing.Http;
import parlor.server.testing.ParlorClient;
import parlor.server.testing.Player;
import parlor.server.testing.Relay;
import parlor.server.testing.TestPostgres;
import parlor.server.testing.TestServer;

import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** A move that anyone saw is never lost, and none counts twice. */
class DurabilityTest {
    private final Relay database = new Relay(TestPostgres.port());
    private final TestServer server = new TestServer()
            .withGame(HostedGame.of(new SealedBids(), Map.of()))
            .withDatabaseThrough(database)
            .start();

    @AfterEach
    void stop() throws IOException {
        server.close();
        database.close();
    }

    private static void awaitPause(Player player, boolean paused) {
        eventually()
                .until(() -> player.all(RoomPaused.class).stream()
                        .reduce((first, last) -> last)
                        .filter(last -> last.paused() == paused)
                        .isPresent());
    }

    @Test
    void aMessageSentAgainIsAcknowledgedAgainWithNoSecondEffectEvenAfterARestart() {
        Player host = server.guest("Host");
        var create = new RoomCreate(newId(), "spades", null, null, null);
        String room = host.ok(create).room();
        RoomChat chat = host.saying("once");
        host.ok(chat);
        var table = CardTable.spades(server, null);
        Player mover = table.toMove();
        RoomMove move = mover.plausibleMove();
        mover.ok(move);
        mover.ok(move);

        server.restart();
        server.time.advance(Duration.ofMinutes(9));
        Player hostAgain = host.newTab();
        Player moverAgain = mover.resumed();
        assertThat(hostAgain.ok(create).room()).isEqualTo(room);
        hostAgain.ok(chat);
        moverAgain.ok(move);

        assertThat(hostAgain.log().chat()).hasSize(1);
        assertThat(moverAgain.view().seq()).isEqualTo(1);
        moverAgain.refused(
                "stale_step", new RoomMove(newId(), move.room(), move.step(), move.move()));
        server.time.advance(Duration.ofMinutes(2));
        assertThat(hostAgain.ok(create).room()).as("the id is forgotten").isNotEqualTo(room);
    }

    @Test
    void aRestartCostsNobodyATurn() {
        var table = CardTable.spades(server, Map.of("turnSeconds", 30)).play(6);
        RoomView before = table.toMove().view();
        server.time.advance(Duration.ofSeconds(25));
        server.stop();
        assertThat(table.seat(0).awaitClose()).isEqualTo(1012);
        server.time.advance(Duration.ofSeconds(90));
        server.start();

        table.resume();
        assertThat(table.toMove().view()).isEqualTo(before);
        assertThat(table.seat(0).caughtUp().info().seats()).noneMatch(SeatInfo::standIn);
    }

    @Test
    void aStoppingServerAcknowledgesTheCommitInHandBeforeItSaysGoodbye() {
        var table = CardTable.spades(server, null);
        Player mover = table.toMove();
        CompletableFuture<ServerMessage> reply;
        CompletableFuture<Void> stopped;

        try (Handle blocker = server.jdbi().open()) {
            blocker.begin().execute("LOCK TABLE journal_tail");
            reply = mover.socket().send(mover.plausibleMove());
            eventually().until(() -> server.count("pg_locks WHERE NOT granted") > 0);
            stopped = CompletableFuture.runAsync(server::stop, task -> new Thread(task).start());
            eventually()
                    .untilAsserted(() -> assertThatThrownBy(
                            () -> new Socket(server.uri().getHost(), server.port()).close()));
            blocker.rollback();
        }

        assertThat(Player.result(reply)).isInstanceOf(Ack.class);
        assertThat(table.players).allMatch(player -> player.awaitClose() == 1012);
        Player.result(stopped);
    }

    @Test
    void playGoesOnOnceAReadOnlyDatabaseTakesWritesAgain() {
        Player mover = CardTable.spades(server, null).toMove();
        CompletableFuture<ServerMessage> reply;

        // As a provider does when a disk fills. Only new sessions notice the setting.
        try (Handle admin = server.jdbi().open()) {
            String alter = "ALTER DATABASE "
                    + admin.createQuery("SELECT current_database()")
                            .mapTo(String.class)
                            .one();
            admin.execute(alter + " SET default_transaction_read_only = on");
            database.cut();
            awaitPause(mover, true);
            database.restore();
            awaitPause(mover, false);
            reply = mover.socket().send(mover.plausibleMove());
            awaitPause(mover, true);
            admin.execute(alter + " RESET default_transaction_read_only");
        }

        assertThat(Player.result(reply)).isInstanceOf(Ack.class);
    }

    @Test
    void nothingIsShownUntilItIsCommitted() {
        var table = CardTable.spades(server, null);
        Player mover = table.toMove();
        CompletableFuture<ServerMessage> reply;
        Player secondTab = mover.newTab();
        try (Handle blocker = server.jdbi().open()) {
            blocker.begin().execute("LOCK TABLE journal_tail");
            reply = mover.socket().send(mover.plausibleMove());
            eventually().until(() -> server.count("pg_locks WHERE NOT granted") > 0);
            var rejoin = secondTab.socket().send(Player.joining(table.room));

            awaitPause(mover, true);
            assertThat(List.of(reply, rejoin)).noneMatch(CompletableFuture::isDone);
            assertThat(secondTab.view()).isNull();
            assertThat(table.players).allMatch(player -> player.view().seq() == 0);
            blocker.rollback();
        }
        assertThat(Player.result(reply)).isInstanceOf(Ack.class);
        assertThat(secondTab.awaitView(1).seq()).isEqualTo(1);
    }

    @Test
    void whileTheDatabaseIsAwayTablesSaySoAndTheirClocksStop() {
        var http = new Http(server.uri());
        var table = CardTable.spades(server, Map.of("turnSeconds", 15)).play(1);
        Player mover = table.toMove();
        server.time.advance(Duration.ofSeconds(10));

        database.cut();
        awaitPause(mover, true);
        http.get("/health").error(503, "unavailable");
        http.post("/api/guests", "{}").error(503, "unavailable");
        server.time.advance(Duration.ofMinutes(5));
        mover.ok(new Ping(newId()));

        database.restore();
        awaitPause(mover, false);
        table.awaitView(2);
        assertThat(mover.view().clock().remainingMillis()).isEqualTo(15_000);
        mover.ok(mover.plausibleMove());
        assertThat(http.get("/health").status()).isEqualTo(200);
    }

    @Test
    void aLastMoveWhoseCommitWasNeverConfirmedCountsOnce() {
        Player ann = server.guest("Ann");
        server.guest("Ben").join(ann.create("bids", null));
        ann.start();
        // The commit waits for a lock that is let go only once its confirmation is sure to be lost.
        server.jdbi().useHandle(handle -> handle.execute("""
                CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql SET lock_timeout = 0
                    AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
                CREATE CONSTRAINT TRIGGER hold AFTER INSERT ON match INITIALLY DEFERRED
                    FOR EACH ROW EXECUTE FUNCTION hold()"""));
        CompletableFuture<ServerMessage> reply;
        try (Handle blocker = server.jdbi().open()) {
            blocker.execute("SELECT pg_advisory_lock(1)");
            reply = ann.socket().send(ann.moving(new Pass()));
            eventually().until(() -> server.count("pg_locks WHERE NOT granted") > 0);
            database.loseReplies();
        }
        eventually().until(() -> server.count("match") == 1);
        int rows = server.countEntries("true");
        assertThat(reply).isNotDone();
        database.cut();
        database.restore();

        assertThat(Player.result(reply)).isInstanceOf(Ack.class);
        assertThat(List.of(
                        server.countEntries("true"),
                        server.count("match"),
                        server.count("match_player")))
                .containsExactly(rows, 1, 2);
        assertThat(server.count("standing WHERE week = 0 AND games = 1")).isEqualTo(2);
    }

    @Test
    void anOwnerThatHasBeenReplacedCannotCommitOrShowAMove() {
        var table = CardTable.spades(server, null);
        int rows = server.countEntries("true");
        server.jdbi().useHandle(handle -> handle.execute("UPDATE room SET epoch = epoch + 1"));
        Player mover = table.toMove();
        RoomMove move = mover.plausibleMove();

        assertThatThrownBy(() -> mover.send(move)).hasCauseInstanceOf(IOException.class);
        assertThat(table.players)
                .allMatch(player -> player.awaitClose() == 1011 && player.view().seq() == 0);
        assertThat(server.countEntries("true")).isEqualTo(rows);
        mover.resumed().ok(move);
    }

    @Test
    void oneRoomsBadRowFailsNoOtherInItsBatch() {
        List<Player> hosts =
                IntStream.range(0, 8).mapToObj(i -> server.guest("Host " + i)).toList();
        hosts.forEach(host -> host.create("spades", null));
        server.jdbi()
                .useHandle(
                        handle -> handle.execute(
                                "ALTER TABLE journal_tail ADD CHECK (entries::text NOT LIKE '%' || encode('poison', 'hex') || '%')"));
        var replies = new ArrayList<CompletableFuture<ServerMessage>>();
        try (Handle blocker = server.jdbi().open()) {
            blocker.begin().execute("LOCK TABLE journal_tail");
            for (Player host : hosts) {
                replies.add(
                        host.socket().send(host.saying(replies.size() == 4 ? "poison" : "fine")));
                host.ok(new Ping(newId()));
            }
            blocker.rollback();
        }

        assertThat(hosts.get(4).awaitClose()).isEqualTo(1011);
        replies.remove(4);
        assertThat(replies).map(Player::result).hasOnlyElementsOfType(Ack.class);
        assertThat(hosts.get(4).resumed().log().chat()).isEmpty();
    }

    @Test
    void twoHundredPlayersDroppedAtOnceAllResumeAndNoMoveIsDoubled() throws IOException {
        try (var network = new Relay(server.port())) {
            var client = new ParlorClient(network.uri());
            List<CardTable> tables = IntStream.range(0, 50)
                    .parallel()
                    .mapToObj(i -> new CardTable(name -> Player.guest(client, name), "spades", null)
                            .start()
                            .play(5))
                    .toList();
            var inDoubt = new HashMap<CardTable, RoomMove>();
            var movers = new HashMap<CardTable, Integer>();
            network.loseReplies();
            for (CardTable table : tables) {
                movers.put(table, table.toMove().you().seat());
                inDoubt.put(table, table.toMove().plausibleMove());
                table.toMove()
                        .socket()
                        .sendText(new String(new Codec().encode(inDoubt.get(table)), UTF_8));
            }
            network.cut();
            network.restore();

            tables.parallelStream().forEach(table -> {
                table.resume();
                table.seat(movers.get(table)).ok(inDoubt.get(table));
                assertThat(table.players)
                        .allMatch(player -> player.caughtUp().view().seq() == 6);
            });
        }
    }
}
