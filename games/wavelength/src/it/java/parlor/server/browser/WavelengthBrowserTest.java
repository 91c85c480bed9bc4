package parlor.server.browser;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.Test;

import java.time.Duration;

/** Wavelength as two people play it, one on a phone and one on a laptop. */
class WavelengthBrowserTest extends BrowserScenario {
    @Test
    void twoFriendsFindTheSameWordAndPlayAgain() {
        server.start();
        Visitor ann = laptop().setUp("Wavelength", "Ann").press("Create table");
        Visitor ben = phone().withFakeClock();
        ben.followLink(ann.field("Link to this table").inputValue(), "Ben");
        ann.press("Start the game");

        ann.press("Lock in");
        expect(ann.text("A word cannot be blank.")).isVisible();
        write(ann, "Sunshine");
        expect(cards(ben)).containsText("Ready");
        expect(cards(ben)).not().containsText("Sunshine");
        ann.page.reload();
        expect(cards(ann)).containsText("Sunshine");

        ben.stopClock(Duration.ofMinutes(5));
        write(ben, "sand");
        expect(cards(ann)).containsText("sand");
        ann.press("Yes, count it");
        ben.press("No, go on");
        expect(ben.heading("Not close enough. What links sand and Sunshine")).isVisible();
        expect(ben.role(AriaRole.TIMER, "Seconds left")).hasText("30");
        ben.page.clock().runFor(2_200);
        expect(ben.role(AriaRole.TIMER, "Seconds left")).hasText("29");
        ben.page.clock().resume();

        expect(ann.field("Your word")).isFocused();
        ann.fill("Your word", "The beach!").page.reload();
        expect(ann.field("Your word")).hasValue("The beach!");
        ann.press("Lock in");
        write(ben, "beach");
        expect(ben.gameOver()).containsText("The same word, in 2 rounds.");
        expect(ann.role(AriaRole.TABLE, "Rounds").getByRole(AriaRole.CELL))
                .hasText(new String[] {"Sunshine", "sand", "The beach!", "beach"});

        ann.press("Play again");
        expect(ben.heading("Start with any word")).isVisible();
        ben.press("Give up").audit("wavelength-give-up").press("End the game");
        expect(ben.gameOver()).containsText("You gave up.");
        expect(ann.heading("No match")).isVisible();
    }

    private static void write(Visitor player, String word) {
        player.fill("Your word", word).field("Your word").press("Enter");
    }

    private static Locator cards(Visitor visitor) {
        return visitor.role(AriaRole.LIST, "This round");
    }
}
