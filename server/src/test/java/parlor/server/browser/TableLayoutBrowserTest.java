package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.Move;
import parlor.server.testing.CardTable;
import parlor.server.testing.GameJson.Bid;
import parlor.server.testing.GameJson.BlindNil;
import parlor.server.testing.GameJson.Defend;
import parlor.server.testing.GameJson.Order;
import parlor.server.testing.GameJson.Pass;
import parlor.server.testing.Player;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * On the smallest phones, on tablets and in the largest text, with the longest names and the
 * fullest plates, nothing is covered.
 */
class TableLayoutBrowserTest extends BrowserScenario {
    /** Width, height and text size. The third is just too tall for the layout of a short phone. */
    private static final int[][] SCREENS = {
        {320, 568, 100},
        {360, 600, 100},
        {390, 728, 100},
        {768, 1024, 100},
        {1024, 768, 100},
        {1280, 720, 200},
        {360, 740, 200}
    };

    private static final String OVERLAPS = Inspector.read("/browser/overlaps.js");

    private final List<String> faults = new ArrayList<>();
    private CardTable table;
    private Visitor visitor;

    @BeforeEach
    void start() {
        server.withExperts().start();
    }

    @Test
    void spadesFitsInEveryPhase() {
        deal("spades", Map.of("hints", true, "jokers", true, "blindNil", "always", "floor", true));
        move(new BlindNil(true), new BlindNil(false), new BlindNil(false));
        measure("spades-blind-nil");
        move(new BlindNil(false), new Bid(10), new Bid(0));
        measure("spades-bidding");
        table.play(4);
        measure("spades-play");
        table.play(48);
        finishTheHand("spades");
        table.playToTheEnd();
        expect(visitor.beside(table.seat(0)).gameOver()).isVisible();
        measureAsShown("spades-game-over");

        assertThat(faults).isEmpty();
    }

    @Test
    void euchreFitsInEveryPhase() {
        deal("euchre", Map.of("hints", true, "canadianLoner", true, "defendAlone", true));
        move(new Pass());
        measure("euchre-ordering");
        move(new Order(true));
        measure("euchre-discarding");
        table.play(1);
        measure("euchre-defending");
        move(new Defend(false), new Defend(false));
        table.play(2);
        measure("euchre-play");
        table.play(12);
        finishTheHand("euchre");
        for (int i = 0; i < 7; i++) {
            move(new Pass());
        }
        measure("euchre-calling");
        table.play(3);
        expect(visitor.watching(server.guest("Wes"), table.room).text("Watching"))
                .isVisible();
        measureAsShown("euchre-spectator");

        assertThat(faults).isEmpty();
    }

    /** West is offline at the start, which leaves the game unrated and so allows hints. */
    private void deal(String game, Map<String, Object> options) {
        table = new CardTable(
                seat -> server.guest(CardScreensBrowserTest.LONG_NAMES.get(seat)), game, options);
        table.seat(1).close();
        table.seat(0).awaitInfo(info -> !info.seats().get(1).online());
        table.seat(0).start();
        table.players.set(1, table.seat(1).resumed());
        table.awaitView(table.seat(0).view().seq());
        visitor = phone().withFakeClock();
    }

    private void move(Move... moves) {
        for (Move move : moves) {
            Player mover = table.toMove();
            mover.ok(mover.moving(move));
            table.awaitView(mover.view().seq());
        }
    }

    /** Looks on with the player in turn, while the others' plates say that they are away. */
    private void measure(String phase) {
        Player mover = table.toMove();
        expect(visitor.beside(mover).button("Hint")).isEnabled();
        table.players.forEach(Player::close);
        expect(visitor.page.locator(".absence")).hasCount(3);
        measureAsShown(phase);
        table.resume();
    }

    private void finishTheHand(String game) {
        expect(visitor.beside(table.toMove()).playable()).hasCount(1);
        visitor.stopClock(Duration.ofMinutes(1));
        table.play(1);
        expect(visitor.page.locator(".trick .won")).isVisible();
        measureAsShown(game + "-trick");
        visitor.page.clock().runFor(2_000);
        expect(visitor.button("Continue")).isVisible();
        measureAsShown(game + "-result");
        visitor.page.clock().resume();
    }

    private void measureAsShown(String phase) {
        for (int[] size : SCREENS) {
            String name = "%s-%dx%d-%d".formatted(phase, size[0], size[1], size[2]);
            visitor.withTextAt(size[2]).page.setViewportSize(size[0], size[1]);
            ((List<?>) visitor.page.evaluate(OVERLAPS))
                    .forEach(fault -> faults.add(name + ": " + fault + "\n"));
            if (Audit.SCREENSHOTS != null) {
                visitor.page.screenshot(new Page.ScreenshotOptions()
                        .setPath(Path.of(Audit.SCREENSHOTS, "fit-" + name + ".png")));
            }
        }
    }
}
