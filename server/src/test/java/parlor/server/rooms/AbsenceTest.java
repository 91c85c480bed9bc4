package parlor.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.RoomDetach;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.client.ClientMessage.RoomMove;
import parlor.protocol.client.ClientMessage.RoomNudge;
import parlor.protocol.client.ClientMessage.RoomSkip;
import parlor.protocol.client.ClientMessage.RoomStart;
import parlor.protocol.server.CloseReason;
import parlor.protocol.server.Countdown;
import parlor.protocol.server.Idleness;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.SeatInfo;
import parlor.protocol.server.ServerMessage.RoomClosed;
import parlor.protocol.server.ServerMessage.RoomNudged;
import parlor.server.testing.CardTable;
import parlor.server.testing.Heap;
import parlor.server.testing.ParlorClient;
import parlor.server.testing.Player;
import parlor.server.testing.Relay;
import parlor.server.testing.TestServer;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;

/** No table waits on a dead phone, and nobody loses a seat or a turn unfairly. */
class AbsenceTest {
    /** Longer than any reveal and any bot's pause together. */
    private static final Duration A_MOMENT = Duration.ofSeconds(8);

    private final TestServer server = new TestServer().start();

    @AfterEach
    void stop() {
        server.close();
    }

    private static SeatInfo seat(Player viewer, Player whose) {
        return viewer.caughtUp().info().seats().get(whose.you().seat());
    }

    private static Player partnerOf(CardTable table, Player player) {
        return table.seat((player.you().seat() + 2) % 4);
    }

    private static void disconnect(Player leaver, Player witness) {
        leaver.close();
        eventually().until(() -> !seat(witness, leaver).online());
    }

    @Test
    void aBotHoldsTheSeatAfterThirtySecondsAndGivesItBack() {
        var table = CardTable.spades(server, null);
        Player sleeper = table.toMove();
        Player partner = partnerOf(table, sleeper);
        disconnect(sleeper, partner);

        server.time.advance(Duration.ofSeconds(29));
        assertThat(seat(partner, sleeper).standIn()).isFalse();
        server.time.advance(Duration.ofSeconds(1));
        assertThat(seat(partner, sleeper).standIn()).isTrue();
        server.time.advance(A_MOMENT);
        partner.awaitView(1);

        Player awake = sleeper.resumed();
        assertThat(seat(partner, awake))
                .returns(false, SeatInfo::standIn)
                .returns(true, SeatInfo::online);
        assertThat(awake.you().hand()).isEqualTo(sleeper.you().hand());
        assertThat(awake.you().step()).isEqualTo(1);
    }

    @Test
    void aStandInThatWasAboutToMoveDoesNotOnceThePlayerIsBack() {
        var table = CardTable.spades(server, null);
        Player sleeper = table.toMove();
        disconnect(sleeper, partnerOf(table, sleeper));
        server.time.advance(Duration.ofSeconds(30));

        Player awake = sleeper.resumed();
        server.time.advance(A_MOMENT);
        awake.ok(awake.plausibleMove());
        assertThat(awake.view().seq()).isEqualTo(1);
    }

    @Test
    void whenATurnClockRunsOutABotMakesThatOneMove() {
        var table = CardTable.spades(server, Map.of("turnSeconds", 15)).play(1);
        Player slow = table.toMove();
        assertThat(slow.view().clock()).isEqualTo(new Countdown(15_000, 15_000));
        RoomMove tooLate = slow.plausibleMove();

        server.time.advance(Duration.ofSeconds(15));
        slow.awaitView(2);
        slow.refused("stale_step", tooLate);
        assertThat(seat(slow, slow).standIn()).isFalse();
    }

    @Test
    void aClockAllowsForTheTrickToBeShown() {
        var table = CardTable.spades(server, Map.of("turnSeconds", 15)).play(8);
        assertThat(table.toMove().view().clock().remainingMillis()).isGreaterThan(15_000);
    }

    @Test
    void anIdlePlayerIsNudgedAndThenReplacedUntilTheyReturn() {
        var table = CardTable.spades(server, null).play(1);
        Player idler = table.toMove();
        Player other = partnerOf(table, idler);
        int seat = idler.you().seat();
        server.time.advance(Duration.ofSeconds(59));
        other.refused("not_idle", new RoomNudge(newId(), table.room, seat));

        server.time.advance(Duration.ofSeconds(1));
        other.awaitInfo(info -> info.seats().get(seat).idle() == Idleness.IDLE);
        other.ok(new RoomNudge(newId(), table.room, seat));
        assertThat(idler.caughtUp().all(RoomNudged.class))
                .containsExactly(new RoomNudged(table.room, seat, other.session.user()));
        other.refused("not_idle", new RoomSkip(newId(), table.room, seat));

        server.time.advance(Duration.ofSeconds(10));
        other.ok(new RoomSkip(newId(), table.room, seat));
        server.time.advance(A_MOMENT);
        other.awaitView(2);
        assertThat(seat(other, idler).standIn()).isTrue();
        assertThat(seat(idler.join(table.room), idler).standIn()).isFalse();
    }

    @Test
    void aTableWithNobodyConnectedPausesAndLeavesMemory() {
        var table = CardTable.spades(server, Map.of("turnSeconds", 15)).play(1);
        Player mover = table.toMove();
        table.players.forEach(Player::close);
        eventually().until(() -> server.parlor().openSockets() == 0);
        eventually().until(() -> {
            server.time.advance(Duration.ofSeconds(10));
            return server.parlor().loadedRooms() == 0;
        });

        Player back = mover.resumed();
        assertThat(back.view()).isEqualTo(mover.view());
        assertThat(back.info().seats()).noneMatch(SeatInfo::standIn);
    }

    @Test
    void theNewSocketKeepsTheSeatWhenTheOldOneCloses() {
        var table = CardTable.spades(server, null);
        Player old = table.toMove();
        Player fresh = old.resumed();
        old.close();
        eventually().until(() -> server.parlor().openSockets() == 4);
        server.time.advance(Duration.ofSeconds(45));
        assertThat(seat(fresh, fresh))
                .returns(true, SeatInfo::online)
                .returns(false, SeatInfo::standIn);
    }

    @Test
    void twoTabsBothWorkAndDetachingOneKeepsTheSeat() {
        var table = CardTable.spades(server, null);
        Player first = table.toMove();
        Player second = first.resumed();
        second.ok(second.plausibleMove());
        assertThat(first.awaitView(1)).isEqualTo(second.view());

        second.ok(new RoomDetach(newId(), table.room));
        table.awaitView(1);
        table.play(1);
        assertThat(second.caughtUp().view().seq()).isEqualTo(1);
        assertThat(seat(first, first).online()).isTrue();
    }

    @Test
    void aHostWhoIsOffSendingTheLinkKeepsTheRoleForFiveMinutes() {
        Player host = server.guest("Host");
        Player ann = server.guest("Ann").join(host.create("spades", null));
        host.close();
        ann.awaitInfo(info -> !info.seats().get(0).online());

        server.time.advance(Duration.ofMinutes(2));
        assertThat(ann.caughtUp().info().host()).isEqualTo(host.id());
        server.time.advance(Duration.ofMinutes(3));
        assertThat(ann.caughtUp().info().host()).isEqualTo(ann.id());
        assertThat(ann.info().seats().get(0).user()).isEqualTo(host.session.user());
    }

    @Test
    void anyPlayerStartsTheRematchOnceTheHostIsOffline() {
        var table = CardTable.spades(server, Map.of("target", 100)).playToTheEnd();
        table.seat(1).refused("not_host", new RoomStart(newId(), table.room));
        disconnect(table.seat(0), table.seat(1));
        table.seat(1).start();
        assertThat(table.seat(1).info().status()).isEqualTo(RoomStatus.PLAYING);
    }

    @Test
    void aPhoneThatGoesSilentIsOfflineByTheHeartbeatDeadlineAndGoneSinceItWasLastHeard()
            throws IOException {
        Player host = server.guest("Host");
        String room = host.create("spades", null);
        try (var relay = new Relay(server.port())) {
            Player.guest(new ParlorClient(relay.uri()), "Ghost").join(room);
            host.start();
            relay.stall();
            for (int beat = 0; beat < 3; beat++) {
                assertThat(host.caughtUp().info().seats().get(1).online()).isTrue();
                server.time.advance(Duration.ofSeconds(10));
                server.networkTime.advance(Duration.ofSeconds(10));
            }
            assertThat(host.awaitInfo(info -> !info.seats().get(1).online())
                            .seats()
                            .get(1)
                            .standIn())
                    .isTrue();
        }
    }

    @Test
    void aRoomExpiresADayAfterItsLastActivity() {
        Player host = server.guest("Host");
        String room = host.create("spades", null);
        Player keeper = server.guest("Keeper");
        keeper.create("spades", null);
        server.time.advance(Duration.ofHours(23));
        keeper.ok(keeper.saying("still here"));

        server.time.advance(Duration.ofHours(1));
        eventually()
                .until(() -> host.all(RoomClosed.class)
                        .contains(new RoomClosed(room, CloseReason.EXPIRED)));
        host.refused("room_gone", new RoomJoin(newId(), room, null, host.info().roomId(), null));
        assertThat(keeper.log().chat()).hasSize(1);
        assertThat(server.count("room")).isEqualTo(1);
    }

    /** Set {@code -Dparlor.abandoned=10000} for the full size. */
    @Test
    void abandonedRoomsLeaveNoRoomsTimersHeapOrRowsBehind() {
        int timers = server.time.pendingTimers();
        int rooms = Integer.getInteger("parlor.abandoned", 300);
        try (Player maker = server.guest("Maker")) {
            for (int i = 0; i < rooms; i++) {
                maker.create("spades", null);
            }
        }
        assertThat(server.parlor().loadedRooms()).isEqualTo(rooms);
        long actors = Heap.instancesOf(RoomActor.class);

        for (int left = rooms; left > 0; left = server.count("room")) {
            int before = left;
            server.time.advance(Duration.ofHours(24));
            eventually()
                    .pollInterval(Duration.ofMillis(100))
                    .until(() -> server.count("room") <= Math.max(0, before - 1000));
        }
        eventually()
                .until(() -> server.parlor().loadedRooms() == 0
                        && server.time.pendingTimers() == timers);
        assertThat(server.count("journal") + server.count("room_seat")).isZero();
        eventually().until(() -> Heap.instancesOf(RoomActor.class) <= actors - rooms);
    }
}
