package parlor.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import static parlor.server.testing.Eventually.eventually;

import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import parlor.protocol.server.ServerMessage;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.protocol.server.ServerMessage.RoomPaused;
import parlor.protocol.server.ServerMessage.RoomView;
import parlor.server.catalog.HostedGame;
import parlor.server.rooms.journal.Fence;
import parlor.server.rooms.journal.JournalCompactor;
import parlor.server.rooms.journal.JournalRepository;
import parlor.server.testing.CardTable;
import parlor.server.testing.GameJson.Pass;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.Records;
import parlor.server.testing.TestServer;
import parlor.server.testing.WordGames;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** What one table waits for holds up no other, and what follows a commit happens once. */
class CommitPathTest {
    private final TestServer server =
            new TestServer().withGame(HostedGame.of(new SealedBids(), Map.of())).start();
    private final Player ann = server.user("Ann");
    private final Player ben = server.user("Ben");

    @AfterEach
    void stop() {
        server.close();
    }

    private Handle holding(String lock) {
        Handle blocker = server.jdbi().open();
        blocker.begin().execute(lock);
        return blocker;
    }

    private Records records(Player player) {
        return new Records(new Http(server.uri()), player);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"SELECT FROM account FOR UPDATE", "LOCK TABLE standing IN EXCLUSIVE MODE"})
    void aGameEndsAndOthersPlayOnWhileItsResultCannotBeCounted(String lock) {
        var table = CardTable.spades(server, null);
        ben.join(ann.create("bids", null));
        ann.start();

        try (Handle blocker = holding(lock)) {
            ann.ok(ann.moving(new Pass()));
            eventually().until(() -> server.count("pg_locks WHERE NOT granted") > 0);
            table.play(8);
            ann.caughtUp().start();

            records(ann).call("GET", "/api/games").error(503, "unavailable");
            assertThat(records(table.seat(0)).games("")).isEmpty();
            blocker.rollback();
        }

        assertThat(records(ann).games("")).hasSize(1);
        assertThat(records(ben).stats("bids").games()).isOne();
    }

    @Test
    void aTableWhoseEndCannotBeStoredIsPausedAlone() {
        var table = CardTable.spades(server, null);
        ben.join(ann.create("bids", null));
        ann.start();
        CompletableFuture<ServerMessage> reply;

        try (Handle blocker = holding("LOCK TABLE match")) {
            reply = ann.socket().send(ann.moving(new Pass()));
            ben.awaitMessage(RoomPaused.class, RoomPaused::paused);
            table.play(8);
            CardTable.spades(server, null).play(1);

            assertThat(reply).isNotDone();
            assertThat(table.seat(0).all(RoomPaused.class)).isEmpty();
            blocker.rollback();
        }

        assertThat(Player.result(reply)).isInstanceOf(Ack.class);
        ben.awaitMessage(RoomPaused.class, pause -> !pause.paused());
        assertThat(records(ann).games("")).hasSize(1);
    }

    @Test
    void aResultThatAStoppedServerLeftIsCountedOnceByTheNext() {
        try (Handle blocker =
                holding("SELECT pg_advisory_xact_lock(hashtext('parlor.standings'))")) {
            WordGames.win(ann, ben, 1);
            server.stop();
            assertThat(server.count("pending_result")).isOne();
            blocker.rollback();
        }
        server.start();

        assertThat(server.count("standing WHERE week = 0 AND games = 1 AND wins = 1"))
                .isEqualTo(2);
    }

    @Test
    void whoeverAsksStraightAfterAGameSeesItCounted() {
        for (int games = 1; games <= 4; games++) {
            WordGames.win(ann, ben, 1);
            assertThat(records(ann).stats("wavelength").games()).isEqualTo(games);
        }
    }

    @Test
    void compactionJoinsARoomsWritesAndDropsThoseOfARoomThatHasGone() {
        var table = CardTable.spades(server, null).play(6);
        var gone = CardTable.spades(server, null).play(2);
        server.jdbi()
                .useHandle(handle -> handle.execute(
                        "WITH gone AS (DELETE FROM room WHERE code = ? RETURNING id) DELETE FROM journal USING gone WHERE room_id = id",
                        gone.room));
        int entries = server.countEntries("true");

        server.time.advance(JournalCompactor.INTERVAL);
        eventually().until(() -> server.count("journal_tail") == 0);

        assertThat(server.count("journal"))
                .as("the room's first row, and one for the rest")
                .isEqualTo(2);
        assertThat(server.countEntries("true")).isEqualTo(entries);
        RoomView before = table.play(3).seat(0).view();
        server.restart();
        table.resume();
        assertThat(table.seat(0).view()).isEqualTo(before);
    }

    @Test
    void aRoomThatExpiresHasNoOtherCheckedAgain() {
        CardTable.spades(server, null).players.forEach(Player::close);

        eventually().pollInterval(Duration.ofMillis(50)).until(() -> {
            server.time.advance(Duration.ofHours(1));
            return server.count("room") == 0;
        });

        assertThat(server.count("journal_writer WHERE generation = 0")).isOne();
    }

    @Test
    void losingOneRoomCostsTheServerNoOther() {
        var kept = CardTable.spades(server, null).play(2);
        var lost = CardTable.spades(server, null).play(2);

        new JournalRepository(server.jdbi(), Fence.ofNode(server.jdbi(), "another", claim -> {}))
                .claim(lost.room);

        kept.play(4);
        assertThatThrownBy(() -> lost.play(1)).hasCauseInstanceOf(IOException.class);
        assertThat(lost.players)
                .allMatch(player -> player.awaitClose() == 1011 && player.view().seq() == 2);
        kept.play(4);
    }
}
