package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;

import org.junit.jupiter.api.Test;

import parlor.server.testing.CardTable;
import parlor.server.testing.Player;

import java.util.List;
import java.util.Map;

/** What a phone, a tablet and a desktop each make of their room. */
class ScreenSizesBrowserTest extends PartyScenario {
    private static final IsInViewportOptions WHOLLY = new IsInViewportOptions().setRatio(1);

    @Test
    void aDesktopsFirstScreenHasEveryGameAndTheWayToSignIn() {
        server.start();
        Visitor visitor = laptop().open("/");
        Locator games = visitor.role(AriaRole.LIST, "Games");

        expect(games).isInViewport(WHOLLY);
        expect(visitor.role(AriaRole.LINK, "Sign in").first()).isInViewport(WHOLLY);
        expect(visitor.button("Create account")).isInViewport(WHOLLY);
        games.getByText("Euchre").click();
        expect(visitor.heading("New Euchre table")).isVisible();
    }

    @Test
    void registeringAtTheFootOfAPhonesFirstPageLeadsToTheTopOfHome() {
        server.start();
        Visitor visitor = phone().open("/");
        visitor.button("Create account").scrollIntoViewIfNeeded();
        visitor.await("scrollY > 0");

        expect(visitor.register("south", "correct horse").button("Account")).isVisible();
        visitor.await("scrollY === 0");
    }

    @Test
    void theLobbysColumnsBeginAndEndTogether() {
        Player ann = table("spades", Map.of(), List.of("Ann", "Ben")).get(0);
        Visitor host = laptop().beside(ann);

        for (int[] size : new int[][] {{768, 1024}, {1024, 768}, {1280, 720}, {1920, 1080}}) {
            host.page.setViewportSize(size[0], size[1]);
            assertThat(host.page.locator(".seat-picker").boundingBox().y)
                    .isCloseTo(
                            host.page.locator(".lobby-side > *").first().boundingBox().y,
                            within(1.0));
            assertThat(bottomOf(host.button("Change game")))
                    .isCloseTo(bottomOf(host.page.locator(".lobby-side > *").last()), within(1.0));
        }
    }

    @Test
    void theChatTakesNoColumnUntilSomeoneSpeaksAndNeverMovesTheTableInATurn() {
        server.start();
        CardTable table = spadesAtSouthsTurn();
        Player west = table.seat(1);
        Visitor south = laptop().beside(table.seat(0));
        Locator cards = south.page.locator(".card-table");
        expect(cards).hasCSS("width", "1280px");

        west.ok(west.saying("Take your time"));
        expect(south.button("Chat, 1 unread")).isVisible();
        expect(cards).hasCSS("width", "1280px");
        table.play(1);
        expect(south.chat()).containsText("Take your time");
        expect(south.field("Message")).not().isFocused();

        south.audit("chat-column").press("Fold the chat away");
        expect(south.button("Chat")).isFocused();
        west.ok(west.saying("Well played"));
        expect(south.button("Chat, 1 unread")).isVisible();
        expect(cards).hasCSS("width", "1280px");
    }

    @Test
    void aToastLeavesAPhonesHeaderInSightAndLabelsGrowWithTheTable() {
        server.start();
        CardTable table = spadesAtSouthsTurn();
        Visitor south = phone().beside(table.seat(0));
        table.seat(1).ok(table.seat(1).saying("A line that is as wide as the whole of a phone"));
        assertThat(south.page.locator(".toast").boundingBox().y)
                .isGreaterThanOrEqualTo(bottomOf(south.page.locator(".header")));

        for (int[] size : new int[][] {{768, 1024}, {1024, 768}, {820, 1180}, {1920, 1080}}) {
            south.page.setViewportSize(size[0], size[1]);
            for (String label : List.of(".plate", ".tally", ".team-name", ".prompt")) {
                Object pixels = south.page
                        .locator(label)
                        .first()
                        .evaluate("label => parseFloat(getComputedStyle(label).fontSize)");
                assertThat(((Number) pixels).doubleValue())
                        .as("%s at %d", label, size[0])
                        .isGreaterThan(16.5);
            }
        }
    }

    private static double bottomOf(Locator part) {
        BoundingBox box = part.boundingBox();
        return box.y + box.height;
    }
}
