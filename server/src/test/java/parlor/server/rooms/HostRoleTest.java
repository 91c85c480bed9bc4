package parlor.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.RoomClearScores;
import parlor.protocol.client.ClientMessage.RoomConfigure;
import parlor.protocol.client.ClientMessage.RoomEnd;
import parlor.protocol.client.ClientMessage.RoomHandOver;
import parlor.protocol.client.ClientMessage.RoomKick;
import parlor.protocol.client.ClientMessage.RoomLeave;
import parlor.protocol.server.SeatInfo;
import parlor.protocol.server.ServerMessage.RoomInfo;
import parlor.protocol.server.ServerMessage.RoomView;
import parlor.server.testing.CardTable;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.time.Duration;
import java.util.Map;

/** The role of host is lent while its owner is away. */
class HostRoleTest {
    private final TestServer server = new TestServer().start();

    @AfterEach
    void stop() {
        server.close();
    }

    private final CardTable table = CardTable.spades(server, Map.of());
    private final Player owner = table.seat(0);
    private final Player spectator = server.guest("Spectator").watch(table.room);

    private void everyoneDrops() {
        table.players.forEach(Player::close);
        spectator.awaitInfo(info -> info.seats().stream().noneMatch(SeatInfo::online));
        server.time.advance(Duration.ofSeconds(35));
        assertThat(spectator.caughtUp().info())
                .extracting(RoomInfo::host, RoomInfo::hostFor)
                .containsExactly(spectator.id(), owner.id());
    }

    @Test
    void itGoesToAPlayerWhoIsBackAndThenToItsOwnerAlsoAfterARestart() {
        everyoneDrops();
        assertThat(table.seat(2).resumed().info().host())
                .isEqualTo(table.seat(2).id());

        server.restart();
        assertThat(owner.resumed().info())
                .extracting(RoomInfo::host, RoomInfo::hostFor)
                .containsExactly(owner.id(), null);
    }

    @Test
    void aSpectatorWhoHasItCannotTakeAHandOrSpoilTheGame() {
        everyoneDrops();
        spectator.refused("not_seated", new RoomHandOver(newId(), table.room, 1, spectator.id()));
        spectator.refused(
                "not_seated", new RoomKick(newId(), table.room, table.seat(1).id()));
        spectator.refused("not_seated", new RoomEnd(newId(), table.room));
        assertThat(spectator.all(RoomView.class)).map(RoomView::you).containsOnlyNulls();
    }

    @Test
    void nobodyKeepsItByRemovingItsOwnerWhoIsNotForgottenEither() {
        everyoneDrops();
        Player borrower = table.seat(1).resumed();
        borrower.refused("bad_user", new RoomKick(newId(), table.room, owner.id()));
        borrower.ok(new RoomHandOver(newId(), table.room, 0, spectator.id()));
        server.time.advance(Duration.ofMinutes(10));

        assertThat(owner.resumed().info().host()).isEqualTo(owner.id());
    }

    @Test
    void itsOwnerAloneTakesBackASeatThatWasGivenAway() {
        var hand = owner.caughtUp().you().hand();
        Player other = server.guest("Other").watch(table.room);
        everyoneDrops();
        Player borrower = table.seat(1).resumed();
        borrower.ok(new RoomHandOver(newId(), table.room, 0, spectator.id()));
        borrower.ok(new RoomHandOver(newId(), table.room, 2, other.id()));

        Player back = owner.newTab().join(table.room);
        Player third = table.seat(2).newTab().join(table.room);
        assertThat(back.caughtUp().info().spectators())
                .map(one -> one.user().id() + " " + one.formerSeat())
                .containsExactlyInAnyOrder(back.id() + " 0", third.id() + " 2");
        back.refused("seat_taken", new RoomHandOver(newId(), table.room, 2, third.id()));
        back.refused("seat_taken", new RoomHandOver(newId(), table.room, 2, back.id()));
        back.ok(new RoomHandOver(newId(), table.room, 0, back.id()));

        assertThat(back.caughtUp().you().hand()).isEqualTo(hand);
        assertThat(spectator.caughtUp().view().you()).isNull();
    }

    @Test
    void itIsLentAgainIfTheBorrowerLeavesAndGivenAwayIfItsOwnerDoes() {
        everyoneDrops();
        Player last = table.seat(2).resumed();
        table.seat(1).resumed();
        last.leave();
        assertThat(spectator.caughtUp().info().host()).isEqualTo(table.seat(1).id());

        owner.newTab().ok(new RoomLeave(newId(), table.room));
        assertThat(spectator.caughtUp().info())
                .extracting(RoomInfo::host, RoomInfo::hostFor)
                .containsExactly(table.seat(1).id(), null);
    }

    @Test
    void nobodyWhoHasItOpensTheTableOrWipesItsScores() {
        owner.ok(new RoomConfigure(newId(), table.room, null, "secret", null, null));
        everyoneDrops();
        Player borrower = table.seat(1).resumed();

        borrower.refused("not_host", new RoomConfigure(newId(), table.room, null, "", null, null));
        borrower.refused(
                "not_host", new RoomConfigure(newId(), table.room, null, null, null, true));
        borrower.refused("not_host", new RoomClearScores(newId(), table.room));

        assertThat(owner.resumed().info().hasPassword()).isTrue();
    }

    @Test
    void betweenGamesTooASpectatorRemovesNobodyAndYieldsToAPlayer() {
        owner.ok(new RoomEnd(newId(), table.room));
        table.players.forEach(Player::close);
        spectator.awaitInfo(info -> info.seats().stream().noneMatch(SeatInfo::online));
        server.time.advance(Duration.ofMinutes(6));
        assertThat(spectator.caughtUp().info().host()).isEqualTo(spectator.id());

        spectator.refused(
                "not_seated", new RoomKick(newId(), table.room, table.seat(1).id()));

        assertThat(table.seat(1).resumed().info().host())
                .isEqualTo(table.seat(1).id());
    }
}
