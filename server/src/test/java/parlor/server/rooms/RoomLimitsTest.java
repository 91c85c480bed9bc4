package parlor.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.InviteSend;
import parlor.protocol.client.ClientMessage.Ping;
import parlor.protocol.client.ClientMessage.QuickJoin;
import parlor.protocol.client.ClientMessage.RoomChat;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomHandOver;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.client.ClientMessage.RoomLeave;
import parlor.protocol.client.ClientMessage.RoomLog;
import parlor.protocol.http.FriendForm;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.protocol.server.ServerMessage.RoomInfo;
import parlor.protocol.server.ServerMessage.RoomView;
import parlor.server.limits.Quota;
import parlor.server.limits.Rate;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.output.SeenMessageIds;
import parlor.server.testing.CardTable;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What limits do to messages that are sent again, and to a journal that would grow for ever. */
class RoomLimitsTest {
    private final TestServer server = new TestServer();

    @AfterEach
    void stop() {
        server.close();
    }

    private static void sendAll(Player player, Stream<? extends ClientMessage> messages) {
        assertThat(messages.map(player.socket()::send).toList())
                .map(Player::result)
                .hasOnlyElementsOfType(Ack.class);
    }

    @Test
    void anAcceptedMessageGetsItsAckAgainWhateverLimitHasSinceBeenReached() {
        Player ann = server.withRateLimits().start().user("Ann");
        Player bob = server.user("Bob");
        var http = new Http(server.uri());
        http.post("/api/friends", new FriendForm("Bob"), Http.bearer(ann.session));
        http.post("/api/friends", new FriendForm("Ann"), Http.bearer(bob.session));
        var create = new RoomCreate(newId(), "spades", null, null, null);
        String room = ann.ok(create).room();
        List<ClientMessage> accepted = List.of(
                create,
                new RoomChat(newId(), room, "Hello"),
                new QuickJoin(newId(), "euchre"),
                new InviteSend(newId(), bob.id(), "spades", null));
        List<Ack> acks = accepted.stream().map(ann::ok).toList();

        Player tab = ann.newTab();
        sendAll(tab, Stream.generate(() -> new Ping(newId())).limit(Rate.MESSAGES.burst()));

        assertThat(accepted).map(tab::ok).isEqualTo(acks);
        tab.refused("rate_limited", new RoomCreate(newId(), "spades", null, null, null));
        tab.refused("rate_limited", new RoomChat(newId(), room, "Again"));
        tab.refused("rate_limited", new QuickJoin(newId(), "euchre"));
        tab.refused("rate_limited", new InviteSend(newId(), bob.id(), "euchre", null));
        assertThat(ann.ok(new RoomLog(newId(), room, null, null, null)).chat()).hasSize(1);
        assertThat(server.count("room")).isEqualTo(2);
    }

    @Test
    void onePersonHasOnlySoManyTables() {
        Player host = server.withRateLimits().start().guest("Host");
        var first = new RoomCreate(newId(), "spades", null, null, null);
        String room = host.ok(first).room();
        server.jdbi()
                .useHandle(handle ->
                        handle.execute("""
                WITH made AS (
                    INSERT INTO room (id, code, game, created_at)
                    SELECT gen_random_uuid(), 'T' || n, 'spades', now() FROM generate_series(2, ?) n
                    RETURNING id)
                INSERT INTO room_seat SELECT id, 0, ? FROM made""", Quota.SEATS.most(), UUID.fromString(host.id())));

        assertThat(host.refused(
                        "too_many_rooms", new RoomCreate(newId(), "spades", null, null, null)))
                .contains("200");
        assertThat(host.ok(first).room()).isEqualTo(room);
        host.leave();
        host.create("spades", null);
    }

    @Test
    void comingAndGoingLeavesAShortJournalFromWhichTheMatchGoesOn() {
        var table = CardTable.spades(server.start(), Map.of("target", 200)).play(9);
        Player restless = server.guest("Restless");
        for (int i = 0; i < 50; i++) {
            table.seat(3).leave();
            if (i < 49) {
                table.seat(3).join(table.room);
            }
        }
        table.seat(3).refused("too_many_returns", Player.joining(table.room));
        Player heir = server.guest("Heir").watch(table.room);
        table.seat(0).ok(new RoomHandOver(newId(), table.room, 3, heir.id()));
        table.players.set(3, heir.caughtUp());

        for (boolean over : List.of(false, true)) {
            sendAll(
                    restless,
                    IntStream.range(0, 2 * EventRecorder.MAX_ENTRIES_WITHOUT_PLAY)
                            .mapToObj(i -> i % 2 == 0
                                    ? new RoomJoin(newId(), table.room, true, null, null)
                                    : new RoomLeave(newId(), table.room)));
            table.players.forEach(Player::caughtUp);
            List<RoomView> views = table.players.stream().map(Player::view).toList();
            RoomInfo info = table.seat(0).info();
            Ack log = table.seat(0).log();

            server.time.advance(SeenMessageIds.REMEMBERED.plusMinutes(1));
            eventually().until(() -> server.count("journal_tail") == 0);
            eventually()
                    .until(() -> server.count(
                                    "journal j JOIN room r ON r.id = room_id WHERE last_position < checkpoint")
                            == 0);
            assertThat(server.countEntries(
                            "entry LIKE '%matchStarted%' AND entry NOT LIKE '%matchCarried%'"))
                    .isZero();
            assertThat(server.countEntries("true"))
                    .isLessThan(EventRecorder.MAX_ENTRIES_WITHOUT_PLAY);
            server.restart();
            table.resume();
            restless = restless.newTab();

            assertThat(table.players).map(Player::view).isEqualTo(views);
            assertThat(table.seat(0).caughtUp().info())
                    .usingRecursiveComparison()
                    .ignoringFields("seats.idle")
                    .isEqualTo(info);
            assertThat(table.seat(0).log().rounds()).isEqualTo(log.rounds());
            if (!over) {
                table.playToTheEnd();
            }
        }
        assertThat(server.count("match_player")).isEqualTo(5);
    }
}
