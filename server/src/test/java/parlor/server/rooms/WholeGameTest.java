package parlor.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.GameJson.read;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import parlor.protocol.Codec;
import parlor.protocol.GameData;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.ServerMessage.ChatLine;
import parlor.protocol.server.ServerMessage.RoomInfo;
import parlor.protocol.server.ServerMessage.RoomView;
import parlor.server.catalog.GameCatalog;
import parlor.server.catalog.HostedGame;
import parlor.server.history.MatchRecord;
import parlor.server.history.MatchRecords;
import parlor.server.testing.CardTable;
import parlor.server.testing.GameJson.SpadesHand;
import parlor.server.testing.GameJson.SpadesTable;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Games from the first bid to the stored result, over real sockets. */
class WholeGameTest {
    private final TestServer server = new TestServer().withQuickBots().start();

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void fourPeoplePlayTo500AndSeeEveryViewOnce() {
        var table = CardTable.spades(server, Map.of());
        Player spectator = server.guest("Watcher").watch(table.room);
        table.playToTheEnd();

        var last = read(SpadesTable.class, table.seat(0).view().table());
        assertThat(last.scores().get(last.winner())).isGreaterThanOrEqualTo(500);
        assertThat(table.seat(0).info().status()).isEqualTo(RoomStatus.FINISHED);
        List<SpadesHand> hands = spectator.log().rounds().stream()
                .map(round -> read(SpadesHand.class, round))
                .toList();
        assertThat(hands).hasSize(last.handNumber()).endsWith(last.result());
        List<Integer> everySeq =
                IntStream.rangeClosed(0, hands.size() * 56).boxed().toList();
        for (Player viewer : List.of(table.seat(0), table.seat(3), spectator)) {
            assertThat(viewer.all(RoomView.class)).extracting(RoomView::seq).isEqualTo(everySeq);
        }
        assertThat(table.seat(2).you().step()).isEqualTo(hands.size() * 14);
    }

    @Test
    void aFinishedMatchIsStoredOnceAndReplaysFromItsRecordAlone() {
        var table = CardTable.spades(server, Map.of("target", 100)).playToTheEnd();
        GameData sent = table.seat(0).view().table();
        var last = read(SpadesTable.class, sent);
        server.restart();
        table.resume();

        assertThat(table.seat(1).view().table()).isEqualTo(sent);
        assertThat(server.count("match WHERE id = '" + table.seat(0).info().matchId() + "'"))
                .isEqualTo(1);
        assertThat(server.count("match_player WHERE started AND finished")).isEqualTo(4);
        assertThat(server.count("match_player WHERE won AND seat % 2 = " + last.winner()))
                .isEqualTo(2);
        String stored = server.jdbi()
                .withHandle(handle -> handle.createQuery("SELECT record FROM match")
                        .mapTo(String.class)
                        .one());
        assertThat(stored).contains(table.seat(0).id()).doesNotContain("South");
        HostedGame spades = TestServer.builtIn("spades");
        MatchRecord record = new MatchRecords(new GameCatalog(List.of(spades)))
                .read("spades", MatchRecord.FORMAT, stored);
        assertThat(new Codec()
                        .encode(spades.table(spades.replay(record.options(), record.events()))))
                .asString()
                .isEqualTo(sent.fields().toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"spades", "euchre"})
    void botsTakeTheEmptySeatsAndPlayToTheEnd(String game) {
        Player alone = server.guest("Alone");
        alone.create(game, Map.of());
        alone.start();
        assertThat(alone.info().seats()).filteredOn(seat -> seat.bot() != null).hasSize(3);

        while (alone.info().status() == RoomStatus.PLAYING) {
            if (alone.isAsked()) {
                alone.ok(alone.plausibleMove());
            }
            eventually()
                    .until(() -> alone.isAsked() || alone.info().status() == RoomStatus.FINISHED);
        }
        assertThat(server.count("match_player")).isEqualTo(1);

        MatchRecord record = new MatchRecords(new GameCatalog(TestServer.BUILT_IN))
                .read(
                        game,
                        MatchRecord.FORMAT,
                        server.jdbi()
                                .withHandle(handle -> handle.createQuery("SELECT record FROM match")
                                        .mapTo(String.class)
                                        .one()));
        assertThat(record.arrivals()).containsExactly(new MatchRecord.Arrival(0, 0, alone.id()));
        assertThat(record.botMoves()).hasSize(alone.view().seq() - alone.you().step());
    }

    @Test
    void aRematchKeepsPeopleCountersAndChatAfterTheOldJournalIsTrimmed() {
        var table = CardTable.spades(server, Map.of("target", 100));
        table.seat(1).ok(table.seat(1).saying("good luck"));
        table.playToTheEnd();
        RoomInfo finished = table.seat(0).info();
        RoomView last = table.seat(0).view();

        table.start();
        assertThat(table.seat(0).info().matchId()).isNotEqualTo(finished.matchId());
        assertThat(table.seat(0).view().seq()).isEqualTo(last.seq() + 1);
        assertThat(table.seat(0).you().step()).isEqualTo(last.you().step());
        table.play(6);
        RoomView before = table.seat(0).view();

        server.time.advance(Duration.ofMinutes(11));
        eventually().until(() -> server.countEntries("entry LIKE '%matchEnded%'") == 0);
        server.restart();
        table.resume();
        assertThat(table.seat(0).view()).isEqualTo(before);
        assertThat(table.seat(3).info().seats()).isEqualTo(finished.seats());
        assertThat(table.seat(3).info().options()).isEqualTo(finished.options());
        assertThat(table.seat(3).info().host()).isEqualTo(finished.host());
        assertThat(table.seat(0).log().chat())
                .extracting(ChatLine::text)
                .containsExactly("good luck");
    }
}
