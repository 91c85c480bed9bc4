package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.QuickJoin;
import parlor.protocol.server.RoomStatus;
import parlor.server.testing.GameJson.GiveUp;
import parlor.server.testing.Player;
import parlor.server.testing.Relay;

import java.io.IOException;
import java.time.Duration;

/** Finding strangers to play with, from the hub. */
class QuickMatchBrowserTest extends BrowserScenario {
    private void refreshHubs() {
        server.networkTime.advance(Duration.ofSeconds(1));
    }

    @Test
    void someoneWhoLosesTouchIsToldThatTheirSeatWasFreed() throws IOException {
        console.allowLostConnections();
        Player ann = server.start().guest("Ann");
        ann.ok(new QuickJoin(newId(), "euchre"));
        try (var relay = new Relay(server.port())) {
            Visitor ben = phone().through(relay.uri()).signedInAs(server.guest("Ben"));
            ben.open("/").press("Quick match: Euchre");
            expect(ben.text("2 more players needed")).isVisible();

            relay.cut();
            eventually().until(() -> !ann.info().seats().get(1).online());
            server.time.advance(Duration.ofSeconds(10));
            eventually().until(() -> ann.info().seats().get(1).user() == null);
            relay.restore();
            ben.wake();

            expect(ben.heading("Your seat was freed")).isVisible();
            ben.audit("seat-freed").press("Look again");
            expect(ben.text("2 more players needed")).isVisible();
        }
    }

    @Test
    void guestsFindEachOtherByAPublicTableAndByQuickMatch() {
        server.start();
        Visitor ann = phone().setUp("Spades", "Ann");
        Visitor ben = laptop().signedInAs(server.guest("Ben")).open("/");
        expect(ben.text("None just now")).isVisible();
        ann.text("Who may join").click();
        ann.text("List publicly").click();
        ann.press("Create table");
        expect(ann.text("Anyone can find it on the home page")).isVisible();
        refreshHubs();
        expect(ben.text("3 seats free")).isVisible();
        ben.audit("hub-with-a-public-table");
        ben.role(AriaRole.LINK, "Watch Spades with Ann").click();
        expect(ben.text("Waiting for Ann to start")).isVisible();
        assertThat(server.count("room_seat")).isOne();
        ben.role(AriaRole.LINK, "Parlor home").click();
        ben.role(AriaRole.LINK, "Join Spades with Ann").click();
        expect(ben.button("Just watch")).isVisible();
        ben.choose("Table menu", "Leave table");
        ann.choose("Table menu", "Who may join").text("List publicly").click();
        expect(ann.text("Anyone can find it on the home page")).hasCount(0);
        refreshHubs();
        expect(ben.text("None just now")).isVisible();

        ann.open("/").press("Quick match: Euchre");
        expect(ann.text("3 more players needed")).isVisible();
        refreshHubs();
        expect(ben.text("1 waiting")).isVisible();
        ben.press("Quick match: Euchre");
        expect(ann.text("2 more players needed")).isVisible();
        expect(ann.button("Sit")).hasCount(0);
        server.time.advance(Duration.ofSeconds(15));
        expect(ben.button("Play with bots")).isVisible();
        ben.audit("quick-match");
        ben.press("Cancel");
        expect(ben.heading("Public tables")).isVisible();
        ann.press("Play with bots").awaitHand(5);

        // An older table comes back to life, and Ben is taken to it without a tap.
        Player cy = server.guest("Cy");
        cy.ok(new QuickJoin(newId(), "wavelength"));
        server.jdbi()
                .useHandle(handle -> handle.execute(
                        "UPDATE open_table SET fresh_until = '2000-01-01' WHERE kind = 'waiting'"));
        ben.press("Quick match: Wavelength");
        expect(ben.text("1 more player needed")).isVisible();
        server.jdbi()
                .useHandle(handle ->
                        handle.execute("UPDATE open_table SET fresh_until = '2040-01-01'"));
        server.time.advance(Duration.ofSeconds(3));
        String first = cy.awaitInfo(info -> info.status() == RoomStatus.PLAYING).matchId();

        cy.caughtUp().ok(cy.moving(new GiveUp()));
        expect(ben.button("Play again")).isVisible();
        cy.start();
        expect(ben.text("Cy would like to play again")).isVisible();
        ben.audit("quick-again");
        ben.press("Play again");
        cy.awaitInfo(info -> !first.equals(info.matchId()));
        expect(ben.button("Play again")).hasCount(0);
    }
}
