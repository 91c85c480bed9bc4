package parlor.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.RoomEnd;
import parlor.protocol.client.ClientMessage.RoomHandOver;
import parlor.protocol.client.ClientMessage.RoomQueue;
import parlor.protocol.http.RoomSummary;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** With more people than seats, everyone gets their turn. */
class RotationTest {
    private final TestServer server = new TestServer().withQuickBots().start();

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void fivePeopleAtAGameForTwoEachPlayTwiceInFiveMatches() {
        var evening = new Evening(server, "Ann", "Ben", "Cy", "Di", "Ed").moveOnTo("wavelength");
        assertThat(evening.queue()).containsExactly("Cy", "Di", "Ed");

        var pairs = new ArrayList<String>();
        List<String> announced = evening.seated();
        for (int match = 0; match < 5; match++) {
            evening.winWavelength();
            assertThat(evening.seated()).containsExactlyInAnyOrderElementsOf(announced);
            pairs.add(String.join("+", evening.seated()));
            announced = evening.namesOf(evening.info().nextPlayers());
        }

        assertThat(pairs).containsExactly("Ann+Ben", "Cy+Di", "Ed+Ann", "Ben+Cy", "Di+Ed");
    }

    @Test
    void aGameForEveryoneInBetweenDoesNotCostATurn() {
        var evening = new Evening(server, "Ann", "Ben", "Cy", "Di").moveOnTo("wavelength");
        evening.winWavelength();
        evening.moveOnTo("meme").host().start();
        assertThat(evening.seated()).hasSize(4);
        evening.host().ok(new RoomEnd(newId(), evening.room()));

        assertThat(evening.moveOnTo("wavelength").seated()).containsExactly("Cy", "Di");
    }

    @Test
    void someoneWhoIsAwayIsPassedOverButKeepsTheirPlace() {
        var evening = new Evening(server, "Ann", "Ben", "Cy").moveOnTo("wavelength");
        evening.disconnect("Cy");
        evening.winWavelength();
        server.time.advance(Duration.ofMinutes(119));
        evening.winWavelength();
        assertThat(evening.seated()).containsExactly("Ann", "Ben");

        evening.reconnect("Cy");
        evening.winWavelength();
        assertThat(evening.seated()).containsExactly("Ann", "Cy");

        evening.disconnect("Ben");
        server.time.advance(Duration.ofHours(2));
        assertThat(evening.queue()).isEmpty();
    }

    @Test
    void aSpectatorPlaysOnlyIfTheyAskAndAFreedSeatGoesToTheQueue() {
        var evening = new Evening(server, "Ann", "Ben").moveOnTo("wavelength");
        evening.addSpectator("Telly");
        Player cy = evening.addSpectator("Cy");
        Player di = evening.addSpectator("Di");
        cy.ok(evening.waiting(true));
        di.ok(evening.waiting(true));
        cy.ok(evening.waiting(true));
        assertThat(evening.queue()).containsExactly("Cy", "Di");
        evening.host().refused("bad_user", evening.waiting(true));

        evening.person("Ben").leave();
        assertThat(evening.seated()).containsExactly("Ann", "Cy");

        di.ok(evening.waiting(false));
        assertThat(evening.moveOnTo("meme").seated()).containsExactly("Ann", "Cy");
    }

    @Test
    void onlyTheHostChangesTheOrderOrWhoPlays() {
        var evening = new Evening(server, "Ann", "Ben", "Cy", "Di").moveOnTo("wavelength");
        Player ann = evening.host();
        Player di = evening.person("Di");
        String room = evening.room();

        di.refused("not_host", new RoomQueue(newId(), room, true, null, 0));
        di.refused(
                "not_host",
                new RoomQueue(newId(), room, false, evening.person("Cy").id(), null));
        assertThat(ann.refused("bad_place", new RoomQueue(newId(), room, true, di.id(), 2)))
                .contains("0 to 1");
        ann.refused(
                "bad_user",
                new RoomQueue(newId(), room, true, evening.addSpectator("Telly").id(), 0));

        ann.ok(new RoomQueue(newId(), room, true, di.id(), 0));
        assertThat(evening.queue()).containsExactly("Di", "Cy");
        ann.ok(new RoomHandOver(newId(), room, 1, di.id()));
        ann.start();
        assertThat(evening.seated()).containsExactly("Ann", "Di");
        assertThat(evening.queue()).containsExactly("Ben", "Cy");
    }

    @Test
    void thoseInTheQueueFindTheirTableAgainButAreNotListedAsItsPlayers() {
        var evening = new Evening(server, "Ann", "Ben", "Cy").moveOnTo("wavelength");

        assertThat(new Http(server.uri())
                        .get("/api/rooms", Http.bearer(evening.person("Cy").session))
                        .page(RoomSummary.class)
                        .items())
                .map(RoomSummary::players)
                .containsExactly(List.of("Ann", "Ben"));
    }
}
