package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.GameJson.read;

import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

import parlor.server.testing.CardTable;
import parlor.server.testing.GameJson.EuchreTable;
import parlor.server.testing.GameJson.Pass;
import parlor.server.testing.Player;

import java.time.Duration;
import java.util.Map;

/** The second tap of a double tap acts on nothing new, and other quick taps all count. */
class DoubleTapBrowserTest extends BrowserScenario {
    /** Holds the guard's clock still, so that no tap is too late on a slow machine. */
    private static final String STOPPED_GUARD = """
            const animate = Element.prototype.animate;
            window.guards = [];
            Element.prototype.animate = function (...how) {
                const animation = animate.apply(this, how);
                if (this === document.body) {
                    animation.pause();
                    guards.push(animation);
                }
                return animation;
            };""";

    @BeforeEach
    void start() {
        server.start();
    }

    @Test
    void aDoubleTapOnContinueMakesNoBid() {
        var table = new CardTable(server::guest, "euchre", Map.of("stickTheDealer", false)).start();
        // The next deal's first bidder is the second of this one.
        table.toMove().ok(table.toMove().moving(new Pass()));
        table.players.forEach(Player::caughtUp);
        Player bidder = table.toMove();
        Visitor visitor = quickPhone().withFakeClock().beside(bidder);
        expect(visitor.question()).isVisible();
        visitor.stopClock(Duration.ofMinutes(1));
        BoundingBox order = visitor.button("Order it up").boundingBox();
        for (int i = 0; i < 7; i++) {
            table.toMove().ok(table.toMove().moving(new Pass()));
            table.players.forEach(Player::caughtUp);
        }
        visitor.page.clock().runFor(2_500);
        expect(visitor.button("Continue")).isVisible();

        // Where the two buttons meet depends on the screen, so here they are made to.
        visitor.button("Continue").evaluate("""
                (button, y) => {
                    const { top } = button.getBoundingClientRect();
                    button.closest(".outcome").style.marginTop = `${y - top}px`;
                }""", order.y);
        BoundingBox spot = visitor.button("Continue").boundingBox();
        tap(visitor, spot, 0);
        tap(visitor, spot, 6);
        expect(visitor.button("Order it up")).isEnabled();
        assertThat(read(EuchreTable.class, bidder.caughtUp().view().table()).trump())
                .isNull();

        visitor.page.evaluate("guards.forEach(guard => guard.finish())");
        expect(visitor.page.locator(".tap-shield")).hasCount(0);
        int seq = bidder.view().seq();
        tap(visitor, spot, 0);
        assertThat(read(EuchreTable.class, bidder.awaitView(seq + 1).table()).maker())
                .isEqualTo(bidder.you().seat());
    }

    @Test
    void aDoubleClickLeavesADialogOpenAndKeysAreNotHeldUp() {
        Visitor south = quickPhone().beside(CardTable.spades(server, Map.of()).seat(0));

        south.button("Score sheet").dblclick();
        expect(south.text("The first hand is still being played.")).isVisible();
        expect(south.button("Close")).isFocused();
        expect(south.keys("Enter").role(AriaRole.DIALOG, "Score sheet")).isHidden();
    }

    @Test
    void aBidIsChosenChangedAndConfirmedAtAnySpeed() {
        CardTable table = untilSouthsTurn(CardTable.spades(server, Map.of()));
        Visitor south = quickPhone().beside(table.seat(0));
        BoundingBox three = south.role(AriaRole.RADIO, "3").boundingBox();
        BoundingBox ten = south.role(AriaRole.RADIO, "10").boundingBox();
        BoundingBox confirm = south.question().getByRole(AriaRole.BUTTON).boundingBox();
        int seq = table.seat(0).view().seq();

        tap(south, three, 0);
        tap(south, ten, 15);
        tap(south, confirm, -15);

        table.awaitView(seq + 1);
        assertThat(spadesOf(table.seat(0)).seats().get(0).bid()).isEqualTo(10);
    }

    @Test
    void aControlThatStaysTakesEveryTap() {
        var table = new CardTable(server::guest, "euchre", Map.of()).start();
        Visitor bidder = quickPhone().beside(table.toMove());
        BoundingBox alone = bidder.text("Go alone").boundingBox();

        tap(bidder, alone, 0);
        expect(bidder.button("Order it up alone")).isVisible();
        tap(bidder, alone, 0);
        expect(bidder.button("Order it up")).isVisible();
    }

    private Visitor quickPhone() {
        Visitor visitor = phone();
        visitor.page.addInitScript(STOPPED_GUARD);
        return visitor;
    }

    /** Taps the glass this far below the middle of a box, whatever is there by now. */
    private static void tap(Visitor visitor, BoundingBox box, int below) {
        visitor.page.touchscreen().tap(box.x + box.width / 2, box.y + box.height / 2 + below);
    }
}
