package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.server.ServerMessage.ChatLine;
import parlor.server.testing.CapturedLog;
import parlor.server.testing.CardTable;
import parlor.server.testing.Player;
import parlor.server.testing.Relay;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;

/** What a browser does, unaided, when the server or the network lets it down. */
class ConnectionBrowserTest extends BrowserScenario {
    private static final Duration A_MINUTE = Duration.ofMinutes(1);

    private Relay relay;

    @BeforeEach
    void start() {
        relay = new Relay(server.start().port());
    }

    @AfterEach
    void closeRelay() throws IOException {
        relay.close();
    }

    @Test
    void everyBrowserResumesTheSameHandAfterARestart() {
        console.allowLostConnections();
        CardTable table = spadesAtSouthsTurn();
        Visitor south = phone().beside(table.seat(0));
        Visitor west = laptop().beside(table.seat(1));
        List<String> cards = south.awaitHand(13);
        int played = spadesOf(table.seat(0)).trick().size();

        server.stop();
        expect(west.text("The server is restarting. Reconnecting")).isVisible();
        west.audit("spades-offline");
        server.start();

        expect(west.text("Reconnecting")).isHidden();
        assertThat(south.awaitHand(13)).isEqualTo(cards);
        expect(west.trick()).hasCount(played);
        south.playCard();
        expect(south.hand()).hasCount(12);
        expect(west.seat("South").locator(".held")).hasCount(12);
    }

    @Test
    void aProxyThatDropsUpgradesIsExplainedToPlayerAndHostUntilItIsMended() {
        console.allowLostConnections();
        Player south = spadesAtSouthsTurn().seat(0);
        relay.dropUpgrades(true);
        Visitor visitor = phone().through(relay.uri()).signedInAs(south);
        try (var log = new CapturedLog()) {
            visitor.open("/").press("What to do");
            expect(visitor.role(AriaRole.DIALOG, "Live play is blocked"))
                    .containsText("must have its proxy pass WebSocket upgrades");
            visitor.audit("blocked-advice").press("Close").audit("blocked-banner");
            assertThat(log.text()).containsOnlyOnce("Have your proxy pass WebSocket upgrades");
        }
        expect(visitor.open("/r/" + south.room()).heading("Live play is blocked"))
                .isVisible();
        visitor.audit("blocked-table");

        relay.dropUpgrades(false);
        visitor.wake();
        expect(visitor.hand()).hasCount(13);
    }

    @Test
    void twoTabsShareASeatWithoutFightingOverIt() {
        CardTable table = spadesAtSouthsTurn();
        Visitor first = laptop();
        Visitor second = first.newTab();
        var sockets = new AtomicInteger();
        first.page.onWebSocket(socket -> sockets.incrementAndGet());
        second.page.onWebSocket(socket -> sockets.incrementAndGet());
        first.beside(table.seat(0));
        second.beside(table.seat(0));

        second.playCard();
        expect(first.hand()).hasCount(12);
        first.say("From the first tab");

        expect(second.chat()).containsText("From the first tab");
        assertThat(sockets).hasValue(2);
    }

    @Test
    void aMessageWhoseAnswerWasLostIsSentAgainAndCountsOnce() {
        console.allowLostConnections();
        CardTable table = spadesAtSouthsTurn();
        Visitor south = laptop().through(relay.uri()).beside(table.seat(0));
        expect(south.hand()).hasCount(13);

        relay.loseReplies();
        south.say("Only once");
        eventually().until(() -> !table.seat(1).all(ChatLine.class).isEmpty());
        relay.cut();
        south.say("While away");
        relay.restore();

        expect(south.chat()).containsText("While away");
        assertThat(table.seat(1).log().chat())
                .extracting(ChatLine::text)
                .containsExactly("Only once", "While away");
    }

    @Test
    void aSleepingTabTakesItsSeatBackFromTheBot() {
        console.allowLostConnections();
        CardTable table = CardTable.spades(server, Map.of());
        Visitor south = phone().through(relay.uri()).withFakeClock().beside(table.seat(0));
        Visitor west = phone().beside(table.seat(1));
        table.seat(0).close();

        south.stopClock(A_MINUTE);
        relay.cut();
        expect(west.seat("South")).containsText("Away");
        server.time.advance(Duration.ofMinutes(3));
        expect(west.seat("South")).containsText("Bot playing");
        relay.restore();
        south.wake();
        south.page.clock().resume();

        expect(west.seat("South")).not().containsText(Pattern.compile("Away|Bot playing"));
    }

    @Test
    void aTurnClockIgnoresTheDevicesDate() {
        var table = new CardTable(server::guest, "spades", Map.of("turnSeconds", 30));
        Visitor south = phone().withFakeClock().beside(table.seat(0));
        south.stopClock(Duration.ofMinutes(5));

        table.start();

        Locator clock = south.role(AriaRole.TIMER, "Seconds left");
        expect(clock).hasText("30");
        long allowed = table.seat(0).view().clock().remainingMillis();
        south.page.clock().runFor(allowed - 19_500);
        expect(clock).hasText("20");
    }

    @Test
    void signingInCopyingTheLinkAndPlayingAllWorkOnPlainHttp() {
        Visitor south = laptop().through(
                        URI.create("http://" + Chromium.PLAIN_HOST + ":" + server.port()))
                .setUp("Euchre", "South")
                .press("Create table")
                .press("Copy link");
        assertThat(south.page.evaluate("isSecureContext")).isEqualTo(false);

        south.openChat().field("Message").press("ControlOrMeta+v");
        expect(south.field("Message"))
                .hasValue(south.field("Link to this table").inputValue());
        south.press("Start with 3 bots");
        eventually().until(() -> {
            server.time.advance(Duration.ofSeconds(2));
            south.takeTurn();
            return south.hasPlayedFrom(5);
        });
    }
}
