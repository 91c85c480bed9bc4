package parlor.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.Reaction;
import parlor.protocol.User;
import parlor.protocol.client.ClientMessage.RoomReact;
import parlor.protocol.server.ServerMessage.Contacts;
import parlor.protocol.server.ServerMessage.RoomReacted;
import parlor.protocol.server.ServerMessage.RoomRenamed;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.time.Duration;

/** Reactions, and the names on what has been said. */
class TalkTest {
    private final TestServer server = new TestServer().withRateLimits().start();
    private final Http http = new Http(server.uri());
    private final Player ann = server.user("Ann");
    private final String room = ann.create("spades", null);
    private final Player ben = server.user("Ben").join(room);

    @AfterEach
    void stop() {
        server.close();
    }

    private RoomReact applause() {
        return new RoomReact(newId(), room, Reaction.APPLAUSE);
    }

    @Test
    void aReactionIsShownOnceAndKeptNowhere() {
        RoomReact applause = applause();
        ben.ok(applause);
        ben.ok(applause);

        assertThat(ann.caughtUp().all(RoomReacted.class))
                .containsExactly(new RoomReacted(room, ben.session.user(), Reaction.APPLAUSE));
        assertThat(ann.resumed().all(RoomReacted.class)).isEmpty();
        assertThat(ann.log().chat()).isEmpty();
    }

    @Test
    void aFloodOfReactionsIsRefusedAndLeavesChatAlone() {
        for (int i = 0; i < 10; i++) {
            ben.ok(applause());
        }
        assertThat(ben.refused("rate_limited", applause())).contains("reactions");
        ben.ok(ben.saying("Sorry"));
        ann.ok(applause());

        server.networkTime.advance(Duration.ofSeconds(2));
        ben.ok(applause());
    }

    @Test
    void aBlockStopsReactions() {
        http.send("PUT", "/api/blocks/" + ben.id(), "", Http.bearer(ann.session));
        ann.awaitMessage(Contacts.class, news -> !news.contacts().isEmpty());

        ann.ok(applause());

        assertThat(ann.all(RoomReacted.class)).hasSize(1);
        assertThat(ben.caughtUp().all(RoomReacted.class)).isEmpty();
    }

    @Test
    void theRoomIsToldWhenWhatWasSaidGoesUnderANewName() {
        ben.ok(ben.saying("Hello"));

        http.send("PATCH", "/api/account", "{\"name\":\"Benji\"}", Http.bearer(ben.session));

        assertThat(ann.awaitMessage(RoomRenamed.class, news -> true).user())
                .isEqualTo(new User(ben.id(), "Benji"));
    }
}
