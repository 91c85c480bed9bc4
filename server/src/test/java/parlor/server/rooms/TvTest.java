package parlor.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.User;
import parlor.protocol.client.ClientMessage.QuickJoin;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomEnd;
import parlor.protocol.client.ClientMessage.RoomHint;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.client.ClientMessage.RoomKick;
import parlor.protocol.client.ClientMessage.RoomLog;
import parlor.protocol.client.ClientMessage.RoomNextGame;
import parlor.protocol.client.ClientMessage.RoomSit;
import parlor.protocol.server.CloseReason;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.ServerMessage.Contacts;
import parlor.protocol.server.ServerMessage.ErrorReply;
import parlor.protocol.server.ServerMessage.RoomClosed;
import parlor.protocol.server.ServerMessage.RoomView;
import parlor.server.catalog.HostedGame;
import parlor.server.testing.GameJson.GiveUp;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;

/** A TV gets what is public and nothing else, whoever opens it. */
class TvTest {
    private final TestServer server = new TestServer().start();

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aTvInAPlayersBrowserIsSentNothingPrivateInAnyGame() {
        Player ann = server.guest("Ann");
        String room = ann.create("guesswhat", null);
        Player ben = server.guest("Ben").join(room);
        Player cy = server.guest("Cy").join(room);
        Player tv = ann.newTv().join(room);
        Player spectator = server.guest("Spectator").watch(room);

        for (HostedGame hosted : TestServer.BUILT_IN) {
            ann.ok(new RoomNextGame(newId(), room, hosted.rules().spec().id(), null));
            ann.start();
            assertThat(ann.view().you()).isNotNull();
            assertThat(tv.caughtUp().view()).isEqualTo(spectator.caughtUp().view());
            if (ann.send(new RoomEnd(newId(), room)) instanceof ErrorReply) {
                ann.ok(ann.moving(new GiveUp()));
                ben.caughtUp().send(ben.moving(new GiveUp()));
                if (cy.caughtUp().view().you() != null) {
                    cy.send(cy.moving(new GiveUp()));
                }
            }
        }
        assertThat(tv.caughtUp().all(RoomView.class))
                .hasSizeGreaterThan(6)
                .map(RoomView::you)
                .containsOnlyNulls();
    }

    @Test
    void aTvCanDoNothingInItsOwnersName() {
        Player ann = server.user("Ann");
        String room = ann.create("euchre", Map.of("hints", true));
        Player tv = ann.newTv().join(room);
        ann.start();

        Stream.of(
                        new RoomHint(newId(), room),
                        new RoomSit(newId(), room, 1),
                        new RoomEnd(newId(), room),
                        ann.saying("Hello"),
                        new QuickJoin(newId(), "spades"))
                .forEach(message -> tv.refused("tv_only", message));
        ann.awaitMessage(Contacts.class, any -> true);
        assertThat(tv.all(Contacts.class)).isEmpty();
    }

    @Test
    void aTvIsNeverHostOrSeatedAndHidesNobodysAbsence() {
        Player ann = server.guest("Ann");
        String room = ann.create("wavelength", null);
        Player annsTv = ann.newTv().join(room);
        Player tv = server.guest("TV").newTv().join(room);
        assertThat(tv.info().seats().get(1).user()).isNull();
        assertThat(tv.info().spectators()).isEmpty();
        assertThat(tv.info().tvs()).map(User::name).containsExactly("Ann", "TV");

        ann.close();
        tv.awaitInfo(info -> !info.seats().get(0).online());
        server.time.advance(Duration.ofMinutes(10));
        assertThat(tv.caughtUp().info().host()).isEqualTo(ann.id());

        ann.resumed().leave();
        assertThat(annsTv.caughtUp().info().host()).isNull();
    }

    @Test
    void aTvKeepsNoClockRunning() {
        Player ann = server.guest("Ann");
        Player tv = ann.newTv().join(ann.create("meme", Map.of("rounds", 1)));
        ann.start();
        ann.close();
        eventually().until(() -> tv.view() != null && tv.view().clock() == null);
        server.time.advance(Duration.ofMinutes(2));

        assertThat(ann.resumed().info().status()).isEqualTo(RoomStatus.PLAYING);
        assertThat(tv.caughtUp().view().clock()).isNotNull();
    }

    @Test
    void aStrangersTvNeedsThePasswordAndCanBeRemoved() {
        Player ann = server.guest("Ann");
        String room =
                ann.ok(new RoomCreate(newId(), "spades", null, "sesame", null)).room();
        ann.newTv().join(room);
        Player tv = server.guest("Stranger").newTv();
        tv.refused("password_required", Player.joining(room));
        tv.refused("not_member", new RoomLog(newId(), room, null, null, null));
        tv.ok(new RoomJoin(newId(), room, null, null, "sesame"));

        ann.ok(new RoomKick(newId(), room, tv.id()));
        tv.awaitMessage(RoomClosed.class, closed -> closed.reason() == CloseReason.KICKED);
        tv.refused("kicked", new RoomJoin(newId(), room, null, null, "sesame"));
    }
}
