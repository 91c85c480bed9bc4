package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

import parlor.server.testing.Player;

import java.util.Map;

/** How little stands between a newcomer and a game. The page itself counts the taps. */
class WaysInBrowserTest extends BrowserScenario {
    private static final String COUNT_TAPS = """
            addEventListener("pointerdown", () => {
              sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1;
            }, true)""";

    @BeforeEach
    void start() {
        server.start();
    }

    @Test
    void oneTapOnTheHomePageDealsAHandAgainstBots() {
        Visitor visitor = countingPhone().open("/");
        expect(visitor.button("Spades against bots")).isInViewport();
        visitor.audit("welcome").press("Spades against bots").awaitHand(13);
        assertThat(taps(visitor)).isEqualTo(1);

        visitor.open("/");
        expect(visitor.button("Euchre against bots")).isInViewport();
        expect(visitor.role(AriaRole.LINK, "Back to Spades")).isInViewport();
        visitor.audit("hub").press("Euchre against bots").awaitHand(5);
        assertThat(taps(visitor)).isEqualTo(2);
    }

    @Test
    void aLinkAsksOnlyForANicknameAndAnyoneKnownIsSeatedAtOnce() {
        Player ann = server.guest("Ann");
        ann.create("spades", Map.of());

        Visitor ben = countingPhone().open(ann.info().link());
        expect(ben.page.getByRole(AriaRole.TEXTBOX)).hasCount(1);
        expect(ben.field("Nickname")).isFocused();
        ben.page.keyboard().type("Ben");
        ben.audit("invitation").press("Join the table");
        expect(ben.role(AriaRole.GROUP, "Seat 2")).containsText("Ben");
        assertThat(taps(ben)).isEqualTo(1);

        ann.create("wavelength", Map.of());
        expect(ben.open(ann.info().link()).role(AriaRole.GROUP, "Seat 2")).containsText("Ben");
        assertThat(taps(ben)).isEqualTo(1);
    }

    @Test
    void aWrongCodeOrAStaleLinkSaysSo() {
        console.allowRefusal(404, "/api/rooms");
        Visitor visitor = phone().open("/").press("I have a code");
        visitor.fill("Table code", "ZZZZZZ").press("Join");
        expect(visitor.field("Table code")).hasAttribute("aria-invalid", "true");
        visitor.audit("wrong-code");

        expect(visitor.open("/r/ZZZZZZ").heading("No table here")).isVisible();
        visitor.audit("no-table");
    }

    private Visitor countingPhone() {
        Visitor visitor = phone();
        visitor.page.addInitScript(COUNT_TAPS);
        return visitor;
    }

    private static int taps(Visitor visitor) {
        return (int) visitor.page.evaluate("Number(sessionStorage.taps ?? 0)");
    }
}
