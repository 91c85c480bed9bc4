package parlor.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.RoomAsk;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomDecline;
import parlor.protocol.client.ClientMessage.RoomEnd;
import parlor.protocol.client.ClientMessage.RoomHandOver;
import parlor.protocol.client.ClientMessage.RoomSit;
import parlor.protocol.server.SeatInfo;
import parlor.protocol.server.SeatRequest;
import parlor.protocol.server.ServerMessage.RoomView;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

/** Coming to a card game that has begun. */
class SeatAskingTest {
    private final TestServer server = new TestServer().start();

    @AfterEach
    void stop() {
        server.close();
    }

    private final Player host = server.guest("Host");
    private final String room =
            host.ok(new RoomCreate(newId(), "euchre", null, null, true)).room();
    private final Player late = server.guest("Late");

    private RoomAsk asking(boolean asking) {
        return new RoomAsk(newId(), room, asking);
    }

    private static SeatRequest request(Player viewer) {
        return viewer.caughtUp().info().spectators().get(0).request();
    }

    @Test
    void aLatecomerSeesNoHandUntilTheHostSeatsThem() {
        host.start();
        late.refused("room_full", Player.joining(room));
        late.watch(room).refused("seat_taken", new RoomSit(newId(), room, 2));
        late.ok(asking(true));
        assertThat(late.all(RoomView.class)).map(RoomView::you).containsOnlyNulls();

        server.restart();
        Player hostAgain = host.resumed();
        assertThat(request(hostAgain)).isEqualTo(SeatRequest.ASKING);
        hostAgain.ok(new RoomHandOver(newId(), room, 2, late.id()));
        assertThat(late.resumed().you().hand()).hasSize(5);
    }

    @Test
    void aRefusalLastsTheMatchAndCostsNoPlaceInTheNext() {
        host.start();
        late.watch(room).ok(asking(true));
        late.ok(asking(false));
        assertThat(request(host)).isNull();
        host.refused("bad_user", new RoomDecline(newId(), room, late.id()));

        late.ok(asking(true));
        host.ok(new RoomDecline(newId(), room, late.id()));
        assertThat(request(late)).isEqualTo(SeatRequest.DECLINED);
        late.ok(asking(false));
        late.refused("declined", asking(true));

        host.ok(new RoomEnd(newId(), room));
        assertThat(late.caughtUp().info().seats())
                .map(SeatInfo::user)
                .contains(late.session.user());
    }
}
